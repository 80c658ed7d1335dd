import { counted } from '../../engine/compiler/text/wording';
import { isRefusal } from '../../engine/editing/gesture';
import type { Answer, Intent } from '../../engine/service/protocol';
import type { NodeRef, SymbolRef } from '../../engine/service/references';
import type { Project } from '../../src/studio/project';
import { askName } from './ask-name';
import { FormDialog } from './FormDialog';

/** What can be done to whatever is selected, from any view. */

/** Each gesture that is under way is made first, since it may move the selection. */
async function selectionIn(project: Project, lines?: readonly NodeRef[]): Promise<Answer<'selected'> | undefined> {
  await project.drafts.flush();
  const { multiSelection } = project.selection.getState();
  return project.story.ask('selected', { lines: lines ?? (multiSelection.length > 1 ? multiSelection : []) });
}

/** Deletes at once, unless more would go with it. `around` is selected afterwards. */
export async function confirmRemoval(project: Project, removal: Intent, around?: NodeRef): Promise<void> {
  const { story, selection, history, notices, dialogs } = project;
  const outcome = await story.preview(removal);
  if (isRefusal(outcome)) return notices.toast(outcome.refused, { tone: 'danger' });
  const { alsoGoes = [] } = outcome;
  const remove = async (): Promise<void> => {
    if (around) selection.select(around, 'delete');
    else selection.clear();
    if (await story.perform(removal)) history.toast('Deleted.');
  };
  if (alsoGoes.length === 0) return remove();
  dialogs.open(
    <FormDialog
      title="Delete this too?"
      about={`${counted(alsoGoes.length, 'other line')} cannot stand without it.`}
      verb="Delete"
      onSubmit={remove}
    >
      <pre className="listing" tabIndex={0}>
        {alsoGoes.join('\n')}
      </pre>
    </FormDialog>,
  );
}

/** With no lines given, it deletes those that are selected. */
export async function deleteLines(project: Project, given?: readonly NodeRef[]): Promise<void> {
  const { lines = [], around } = (await selectionIn(project, given)) ?? {};
  const [first] = lines;
  if (!first) return;
  if (first.form === 'story') return project.notices.toast('The header stays: it holds the story’s title.');
  const isExit = lines.length === 1 && first.form === 'exit';
  return confirmRemoval(
    project,
    isExit ? { gesture: 'removeExit', exit: first } : { gesture: 'removeNodes', nodes: lines },
    around,
  );
}

export function askRename(project: Project, symbol: SymbolRef, noun: string): void {
  askName(project, {
    title: `Rename the ${noun}`,
    about: 'Every line that names it follows. Prose is left as it is.',
    verb: 'Rename',
    value: symbol.name,
    onSubmit: (name) => project.story.attempt({ gesture: 'rename', symbol, name }),
  });
}

export async function renameSelection(project: Project): Promise<void> {
  const { named } = (await selectionIn(project)) ?? {};
  if (named) askRename(project, named.symbol, named.noun);
  else project.notices.toast('What is selected has no name to change.');
}

export async function copySelection(project: Project): Promise<void> {
  const { clipboard } = project;
  const text = selectionIn(project).then((selected) => selected?.text ?? '');
  Object.assign(clipboard, { text, isShared: false });
  // Where the browser refuses, pasting within the studio still works.
  await navigator.clipboard?.writeText(await text).then(
    () => (clipboard.isShared = true),
    () => undefined,
  );
}

/** `offered` is what the system's clipboard holds, where the browser has said. */
export async function paste(project: Project, offered?: string): Promise<void> {
  const { clipboard, story } = project;
  const text = (clipboard.isShared && offered) || (await clipboard.text) || '';
  await story.perform({ gesture: 'paste', text, near: (await selectionIn(project))?.node });
}

export async function duplicateSelection(project: Project): Promise<void> {
  const { lines = [] } = (await selectionIn(project)) ?? {};
  if (lines.length > 0) await project.story.perform({ gesture: 'duplicate', nodes: lines });
}
