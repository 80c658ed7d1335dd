import { series } from '../../engine/compiler/text/wording';
import { isRefusal } from '../../engine/editing/gesture';
import type { Answer, Intent } from '../../engine/service/protocol';
import type { NodeRef, SymbolRef } from '../../engine/service/references';
import type { Project } from '../../src/studio/project';
import { mayEdit } from '../../src/studio/read-only';
import { askName } from './ask-name';
import { awaitDialog } from './dialog-waiting';

/** What can be done to whatever is selected, from any view. */

/** Each gesture that is under way is made first, since it may move the selection. */
async function selectionIn(project: Project, lines?: readonly NodeRef[]): Promise<Answer<'selected'> | undefined> {
  await project.drafts.flush();
  const { multiSelection } = project.selection.getState();
  return project.story.ask('selected', { lines: lines ?? (multiSelection.length > 1 ? multiSelection : []) });
}

const MOST_NAMED = 2;

export function wentWithIt(lines: readonly string[]): string {
  return lines.length === 0 ? '' : ` With it went ${series(lines, 'and', MOST_NAMED)}.`;
}

/** Deletes at once, and tells of it with an Undo. `what` is as in `the room “Hall”`. `around` is selected afterwards. */
export async function performRemoval(project: Project, removal: Intent, what: string, around?: NodeRef): Promise<void> {
  const { story, selection, history, notices } = project;
  const selected = selection.getState().selection?.serial;
  const outcome = await story.attempt(removal, { keepSelection: true });
  if (isRefusal(outcome)) return notices.toast(outcome.refused, { tone: 'danger' });
  history.toast(`Deleted ${what}.${wentWithIt(outcome.alsoGoes ?? [])}`);
  if (selection.getState().selection?.serial !== selected) return;
  if (around) selection.select(around, 'delete');
  else selection.clear();
}

/** With no lines given, it deletes those that are selected. */
export async function deleteLines(project: Project, given?: readonly NodeRef[], keepsTexts?: boolean): Promise<void> {
  const { lines = [], called = '', around } = (await selectionIn(project, given)) ?? {};
  const [first] = lines;
  if (!first) return;
  if (first.form === 'story') return project.notices.toast('The header stays: it holds the story’s title.');
  const isExit = lines.length === 1 && first.form === 'exit';
  return performRemoval(
    project,
    isExit ? { gesture: 'removeExit', exit: first } : { gesture: 'removeNodes', nodes: lines, keepsTexts },
    keepsTexts ? `${called}. Any text is kept in Phrases` : called,
    around,
  );
}

export function askRename(project: Project, symbol: SymbolRef, noun: string): void {
  if (!mayEdit(project)) return;
  askName(project, {
    title: `Rename the ${noun}`,
    about: 'Every line that names it follows. Prose is left as it is.',
    verb: 'Rename',
    value: symbol.name,
    onSubmit: (name) => project.story.attempt({ gesture: 'rename', symbol, name }),
  });
}

export async function renameSelection(project: Project): Promise<void> {
  const stopWaiting = awaitDialog(project.dialogs);
  const { named } = (await selectionIn(project)) ?? {};
  if (!stopWaiting()) return;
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
