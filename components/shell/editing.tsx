import { counted } from '../../engine/compiler/text/wording';
import { askName } from './ask-name';
import type { StorySymbol } from '../../engine/compiler/analysis/model';
import { nounFor } from '../../engine/compiler/analysis/symbols';
import { copyText, duplicate, paste } from '../../engine/editing/clipboard';
import { type Gesture, isRefusal } from '../../engine/editing/gesture';
import { removeNodes } from '../../engine/editing/remove';
import { rename } from '../../engine/editing/rename';
import { removeExit } from '../../engine/editing/world';
import { declarationOf, type Node } from '../../engine/compiler/syntax/tree';
import { currentStory } from '../../src/studio/document';
import { flushDrafts } from '../../src/studio/drafts';
import { attempt, perform } from '../../src/studio/edit';
import { undo } from '../../src/studio/history';
import { toast } from '../../src/studio/notices';
import { clearSelection, select, selectedNode, selectedSymbol } from '../../src/studio/selection';
import { openDialog } from './dialogs';
import { FormDialog } from './FormDialog';
import { selectedLines } from './multi-selection';

/** What can be done to whatever is selected, from any view. */

let copied = '';

export function confirmRemoval<Intent>(removal: Gesture<Intent>, intent: Intent, parent?: Node): void {
  const outcome = removal(currentStory(), intent);
  if (isRefusal(outcome)) return toast(outcome.refused, { tone: 'danger' });
  const { alsoGoes = [] } = outcome;
  const remove = (): void => {
    if (parent) select(parent, 'delete');
    else clearSelection();
    if (perform(removal, intent)) toast('Deleted.', { actions: [{ label: 'Undo', run: undo }] });
  };
  if (alsoGoes.length === 0) return remove();
  openDialog(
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

export function deleteNodes(nodes: readonly Node[] = selectedLines()): void {
  const [first] = nodes;
  if (!first) return;
  if (first.form === 'story') return toast('The header stays: it holds the story’s title.');
  const around = first.inline ? declarationOf(first) : first.parent;
  if (nodes.length === 1 && first.form === 'exit') confirmRemoval(removeExit, { exit: first }, declarationOf(first));
  else confirmRemoval(removeNodes, { nodes }, nodes.length === 1 ? around : undefined);
}

export function askRename(symbol: StorySymbol | undefined = selectedSymbol()): void {
  if (symbol)
    askName({
      title: `Rename the ${nounFor(symbol.kind)}`,
      about: 'Every line that names it follows. Prose is left as it is.',
      verb: 'Rename',
      value: symbol.name,
      onSubmit: (name) => attempt(rename, { symbol: currentStory().model.symbols.get(symbol.key) ?? symbol, name }),
    });
}

export function copySelection(): string {
  copied = copyText(currentStory(), selectedLines());
  void navigator.clipboard?.writeText(copied).catch(() => undefined);
  return copied;
}

export function pasteText(text: string = copied): void {
  flushDrafts();
  perform(paste, { text, near: selectedNode() });
}

export function duplicateSelection(): void {
  if (selectedLines().length > 0) perform(duplicate, { nodes: selectedLines() });
}
