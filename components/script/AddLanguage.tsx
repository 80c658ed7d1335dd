import { type JSX, useState } from 'react';
import type { Refusal } from '../../engine/editing/gesture';
import { FORM_SEPARATOR, NAME_FORMS } from '../../engine/script/row';
import { addLanguage } from '../../src/studio/script-languages';
import { FormDialog } from '../shell/FormDialog';
import { useProject } from '../studio/context';
import { LanguageField, tagFor } from './LanguageField';
import { viewpointOf } from './viewpoint';

export default function AddLanguage(): JSX.Element {
  const project = useProject();
  const [typed, setTyped] = useState('');
  function add(): Refusal | undefined {
    const locale = tagFor(typed);
    if (!locale) return { refused: 'Pick a language from the list, or give its tag, such as fr or pt-BR.' };
    const refusal = addLanguage(project, locale);
    if (refusal) return refusal;
    viewpointOf(project).setState({ locale });
    project.workspace.showView('script');
    return undefined;
  }
  return (
    <FormDialog
      title="Add a language"
      about="A translation is a file beside the story, and never changes it. Players read the original wherever a text is not translated."
      verb="Add"
      onSubmit={add}
    >
      <LanguageField value={typed} onChange={setTyped} />
      <p className="muted">
        Translate a name as <strong>{NAME_FORMS.join(FORM_SEPARATOR)}</strong>, as in{' '}
        <em lang="fr">clé | la clé | une clé | clef</em>. Only the first is needed. The other words are what players may
        also type. Verbs stay English.
      </p>
    </FormDialog>
  );
}
