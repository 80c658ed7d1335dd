import type { JSX } from 'react';
import type { LineBody, LinesBody } from '../../../engine/inspector/line-body';
import type { Body as BodyKind } from '../../../engine/language/form';
import { FORMS } from '../../../engine/language/forms';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { addInside } from '../../forms/compose';
import { useProject } from '../../studio/context';
import { Lines } from '../parts/lists';
import { TextOf } from '../parts/TextOf';
import { Grammar } from './Grammar';
import { Question } from './Question';
import { Variants } from './Variants';

const TITLES: ReadonlyMap<BodyKind | undefined, string> = new Map([
  ['statement', 'Steps'],
  ['ranks', 'Ranks'],
]);

function Inside({ block, grammar, lines }: Plain<LinesBody> & { readonly block: NodeRef }): JSX.Element {
  const project = useProject();
  const { body } = FORMS[block.form];
  return (
    <>
      {grammar && <Grammar {...grammar} />}
      <Lines
        title={TITLES.get(body) ?? 'Inside'}
        lines={lines}
        add={body === 'statement' ? 'Add a step' : 'Add a line'}
        onAdd={() => addInside(project, block, { only: (form) => form !== 'states' })}
      />
    </>
  );
}

/** What is indented under a line. */
export function Body({ block, body }: { readonly block: NodeRef; readonly body: Plain<LineBody> }): JSX.Element {
  switch (body.type) {
    case 'question':
      return <Question step={block} {...body} />;
    case 'variants':
      return <Variants phrase={block} {...body} />;
    case 'text':
      return <TextOf label="Text" text={body.text} />;
    case 'lines':
      return <Inside block={block} {...body} />;
  }
}
