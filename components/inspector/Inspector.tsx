import { ChevronLeft, MessageSquarePlus } from 'lucide-react';
import { type JSX, type MouseEvent, type ReactNode, useLayoutEffect } from 'react';
import type { Inspected } from '../../engine/inspector/inspected';
import type { Plain } from '../../engine/service/references';
import { withComments } from '../comments/lazy';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { Guarded } from '../ui/Guarded';
import { Button } from '../ui/parts';
import { EntityInspector } from './entity/EntityInspector';
import { LineInspector } from './line/LineInspector';
import { Heading } from './parts/Heading';
import { PerLine } from './parts/PerLine';
import { StoryInspector } from './StoryInspector';

function Contents({ inspected }: { readonly inspected: Plain<Inspected> }): JSX.Element {
  switch (inspected.type) {
    case 'entity':
      return <EntityInspector entity={inspected} />;
    case 'story':
      return <StoryInspector header={inspected} />;
    case 'line':
      return <LineInspector line={inspected} />;
    case 'unread':
      return <Heading node={inspected.node} heading={inspected.heading} />;
  }
}

/** The first click of a double click may have put another line's button under the pointer. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest('button')) event.stopPropagation();
}

/** The fields of whatever is selected, if it has any. */
export default function Inspector({ onShown }: { readonly onShown: (isShown: boolean) => void }): ReactNode {
  const project = useProject();
  const { selection } = project;
  const inspected = useQuery('inspected', undefined);
  const isShown = inspected !== undefined;
  useLayoutEffect(() => {
    onShown(isShown);
    return () => onShown(false);
  }, [isShown, onShown]);
  if (!inspected) return null;
  return (
    <div className="inspector scroller" onClickCapture={ignoreSecondClick}>
      <div className="row">
        <Button look="quiet small" onClick={selection.clear}>
          <ChevronLeft size={14} aria-hidden />
          Outline
        </Button>
        <span className="grow" />
        <Button
          look="quiet small"
          onClick={() => withComments(project, ({ commentOnLine }) => commentOnLine(project, inspected.node))}
        >
          <MessageSquarePlus size={14} aria-hidden />
          Comment
        </Button>
      </div>
      <PerLine node={inspected.node}>
        <Guarded name="The inspector">
          <Contents inspected={inspected} />
        </Guarded>
      </PerLine>
    </div>
  );
}
