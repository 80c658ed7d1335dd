import { type JSX, useState } from 'react';
import { isRefusal } from '../../engine/editing/gesture';
import { editLine, specOf } from '../../engine/editing/lines';
import { headText } from '../../engine/graphs/naming';
import type { HoleValues } from '../../engine/compiler/syntax/print';
import { attempt } from '../../src/studio/edit';
import type { InspectorProps } from '../shell/contributions';
import { HoleFields } from './HoleFields';

/** A line's holes. A change that does not yet make a whole line waits here until one that does. */
export function LineEditor({
  node,
  story,
  hidden,
}: InspectorProps & { readonly hidden?: readonly string[] }): JSX.Element {
  const text = headText(story, node);
  const [waiting, setWaiting] = useState<{
    readonly text: string;
    readonly values: HoleValues;
    readonly problem: string;
  }>();
  const held = waiting?.text === text ? waiting : undefined;
  const { holes } = specOf(story.sources, node);
  const change = (changed: HoleValues): void => {
    const values = { ...held?.values, ...changed };
    const outcome = attempt(editLine, { node, values }, { keepSelection: true });
    setWaiting(isRefusal(outcome) ? { text, values, problem: outcome.refused } : undefined);
  };
  if (node.broken) return <p className="problem">This line has a mistake. See Problems.</p>;
  return (
    <div className="stack" style={{ gap: 9 }}>
      <HoleFields
        model={story.model}
        at={node}
        hidden={hidden}
        spec={{ form: node.form, holes: { ...holes, ...held?.values } }}
        onChange={change}
      />
      {held && (
        <p className="problem" role="status">
          Not applied yet. {held.problem}
        </p>
      )}
    </div>
  );
}
