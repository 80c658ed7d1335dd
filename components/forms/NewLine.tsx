import { type JSX, useState } from 'react';
import type { HoleValues, NodeSpec } from '../../engine/compiler/syntax/print';
import { asksCondition, starterHoles } from '../../engine/editing/starter-holes';
import { type FormId, FORMS, phraseHoleOf } from '../../engine/language/forms';
import type { Intent, PlainOutcome } from '../../engine/service/protocol';
import { FormDialog } from '../shell/FormDialog';
import { useProject, useSummary } from '../studio/context';
import { useQuery } from '../studio/query';
import { ProseArea } from '../ui/ProseField';
import { type Composition, corrected } from './composition';
import { specsIn } from './hole-values';
import { HoleFields } from './HoleFields';
import { NewScoreOwner } from './NewScoreOwner';

function intentFor(
  { parent, after, replaces }: Composition,
  spec: NodeSpec,
  text: string,
  condition?: NodeSpec,
): Intent {
  if (replaces) return { gesture: 'replaceLine', node: replaces, spec, text, condition };
  if (spec.form === 'rank') return { gesture: 'addRank', spec, text };
  return { gesture: 'addLine', parent, after, spec, text, condition };
}

/** Whether the line holds text of its own, or names a phrase that the story lacks. */
function useWantsText(form: FormId, holes: HoleValues): boolean {
  const { body } = FORMS[form];
  const phraseHole = phraseHoleOf(form);
  const key = phraseHole && holes[phraseHole];
  const isKnown = useQuery('hasPhrase', { key: typeof key === 'string' ? key : '' });
  return phraseHole ? key !== undefined && !isKnown : body === 'variants' || body === 'prose';
}

interface Props {
  readonly form: FormId;
  readonly composition: Composition;
}

/** The dialog in which a new line is filled in. */
export function NewLine({ form, composition }: Props): JSX.Element {
  const { story } = useProject();
  const dialect = useSummary((summary) => summary.dialect);
  const { label, help, holes: specs } = FORMS[form];
  const [holes, setHoles] = useState<HoleValues>({
    ...starterHoles(dialect, form),
    ...Object.fromEntries(Object.entries(composition.holes ?? {}).filter(([name]) => name in specs)),
  });
  const [text, setText] = useState('');
  const [question, setQuestion] = useState<HoleValues>({});
  const [owner, setOwner] = useState<string>();
  // Its key is made from the title. If both were asked for, the key would get the title's words.
  const isNamedByTitle = specs.title !== undefined && specs.key?.declares !== undefined;
  const wantsText = useWantsText(form, holes);
  const add = async (): Promise<PlainOutcome> => {
    const place = await corrected(composition);
    if (!place.forms.includes(form)) return { refused: `“${label}” cannot go there.` };
    if (isNamedByTitle && !holes.title) return { refused: 'Give it a title.' };
    const addTo = (where: Composition): Promise<PlainOutcome> =>
      story.attempt(intentFor(where, { form, holes }, wantsText ? text : '', specsIn(question.condition)[0]));
    if (owner === undefined) return addTo(place);
    const chosen = (await story.ask('scoreOwners', undefined))?.find(({ name }) => name === owner);
    if (!chosen) return { refused: 'Choose the score’s owner from the list.' };
    return addTo({ forms: place.forms, parent: chosen.node ?? 'header' });
  };
  return (
    <FormDialog title={label} about={help} verb="Add" onSubmit={add}>
      <HoleFields
        live
        at={composition.parent}
        spec={{ form, holes }}
        hidden={isNamedByTitle ? ['key'] : []}
        onChange={(changed) => setHoles((old) => ({ ...old, ...changed }))}
      />
      {asksCondition(form) && (
        <HoleFields live at={composition.parent} spec={{ form: 'ask-when', holes: question }} onChange={setQuestion} />
      )}
      {form === 'score' && <NewScoreOwner parent={composition.parent} chosen={owner} onChoose={setOwner} />}
      {wantsText && <ProseArea label="Text" value={text} onChange={setText} />}
    </FormDialog>
  );
}
