import type { JSX } from 'react';
import type { QuestionBody } from '../../../engine/inspector/line-body';
import { FORMS, formsWith, type FormWith } from '../../../engine/language/forms';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { addInside, compose } from '../../forms/compose';
import { LineEditor } from '../../forms/LineEditor';
import { deleteLines } from '../../shell/editing';
import { useProject } from '../../studio/context';
import { EditButton, Select } from '../../ui/fields';
import { Section } from '../../ui/parts';
import { PerLine } from '../parts/PerLine';

const WORDING: Readonly<Record<FormWith<'question'>, string>> = {
  'ask-when': 'A condition holds',
  'ask-count': 'A count reaches a number',
  'ask-any': 'Some of several conditions',
  'ask-all': 'All of several conditions',
};

/** What a step of an arc asks. */
export function Question({
  step,
  question,
  conditions,
}: Plain<QuestionBody> & { readonly step: NodeRef }): JSX.Element {
  const project = useProject();
  const { node } = question;
  const forms = formsWith('question');
  const replace = (chosen: string): void => {
    const form = forms.find((one) => one === chosen);
    if (!form) return;
    // Only a count has nothing to take from the other questions, and may have no condition to give.
    if (form === 'ask-count' || (form === 'ask-when' && node.form === 'ask-count'))
      compose(project, { parent: step, replaces: node, forms: [form] });
    else void project.story.perform({ gesture: 'replaceLine', node, spec: { form } });
  };
  return (
    <Section title="Asks">
      <Select
        bare
        label="Asks"
        value={node.form}
        options={forms.map((form) => [form, WORDING[form]])}
        onChange={replace}
      />
      <PerLine node={node}>
        <LineEditor line={question} />
      </PerLine>
      {conditions.map((condition, at) => (
        <div key={at} className="stack">
          <PerLine node={condition.node}>
            <LineEditor line={condition} />
          </PerLine>
          {conditions.length > 1 && (
            <div>
              <EditButton look="small quiet" onClick={() => void deleteLines(project, [condition.node])}>
                Remove condition {at + 1}
              </EditButton>
            </div>
          )}
        </div>
      ))}
      {FORMS[node.form].body && (
        <div>
          <EditButton onClick={() => addInside(project, node)}>+ Condition</EditButton>
        </div>
      )}
    </Section>
  );
}
