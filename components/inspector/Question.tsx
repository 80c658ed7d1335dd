import type { JSX } from 'react';
import { QUESTION_FORMS } from '../../engine/compiler/analysis/arcs';
import { replaceLine } from '../../engine/editing/lines';
import { type FormId, FORMS } from '../../engine/language/forms';
import { childrenOf } from '../../engine/compiler/syntax/tree';
import { attempt } from '../../src/studio/edit';
import { addInside, compose } from '../forms/compose';
import { LineEditor } from '../forms/LineEditor';
import type { InspectorProps } from '../shell/contributions';
import { deleteNodes } from '../shell/editing';
import { Select } from '../ui/fields';
import { Button, Section } from '../ui/parts';

export function Question({ node, story }: InspectorProps): JSX.Element | null {
  const [line] = childrenOf(node, ...QUESTION_FORMS);
  if (!line) return null;
  const change = (form: FormId): void =>
    compose({ parent: node, forms: [form], submit: (spec) => attempt(replaceLine, { node: line, spec }) });
  return (
    <Section title="Asks">
      <Select
        bare
        label="Asks"
        value={line.form}
        options={[
          ['ask-when', 'A condition holds'],
          ['ask-count', 'A count reaches a number'],
          ['ask-any', 'Some of several conditions'],
          ['ask-all', 'All of several conditions'],
        ]}
        onChange={(form) => change(form as FormId)}
      />
      <LineEditor key={line.form} node={line} story={story} />
      {line.children.map((listed, at) => (
        <div key={at} className="stack">
          <LineEditor node={listed} story={story} />
          {line.children.length > 1 && (
            <div>
              <Button look="small quiet" onClick={() => deleteNodes([listed])}>
                Remove condition {at + 1}
              </Button>
            </div>
          )}
        </div>
      ))}
      {FORMS[line.form].body && (
        <div>
          <Button look="small" onClick={() => addInside(line)}>
            + Condition
          </Button>
        </div>
      )}
    </Section>
  );
}
