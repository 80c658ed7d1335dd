import { entityMadeBy, symbolsOfKind } from '../../compiler/analysis/symbols';
import { parse } from '../../compiler/syntax/parse';
import { childIndent } from '../../compiler/syntax/placing';
import { readLine } from '../../compiler/syntax/read-line';
import type { Node } from '../../compiler/syntax/tree';
import { FORM_IDS, type FormId, FORMS } from '../../language/forms';
import { canHold } from '../can-hold';
import { insertCopiedBlocks, renameTwins } from '../copies';
import { type Draft, gesture, refuse } from '../drafting';
import { supplyMissing } from '../fixes';
import { blockOf } from '../entities';
import type { Gesture } from '../gesture';
import { linesOf, reindented, textInsertion } from '../inserting';
import { isArea, placementChange } from '../placements';

export interface Pasting {
  readonly text: string;
  /** What is selected. */
  readonly near?: Node;
}

/** The form that the text's first line would have within a block, if it can stand there. */
function formWithin(parent: Node, text: string): FormId | undefined {
  if (parent.inline) return undefined;
  if (canHold(parent, 'prose')) return 'prose';
  const context = FORM_IDS.flatMap((form) => FORMS[form].in).find((it) => it === FORMS[parent.form].body);
  if (!context) return undefined;
  const first = text.replace(/\n[^]*/, '');
  const head = { file: '', start: 0, end: first.length };
  const read = readLine({ head, text: first, context, opensBlock: first !== text, mayBeProse: false });
  return read && !read.mistake && canHold(parent, read.node.form) ? read.node.form : undefined;
}

/** Lines go in the nearest block that can hold them: `parent`, or else one around it. */
function pasteLines(draft: Draft, text: string, parent: Node | undefined, child?: Node): void {
  if (!parent) return refuse('Select the block that this should go in, and paste again.');
  const form = formWithin(parent, text);
  if (!form) return pasteLines(draft, text, parent.parent, parent);
  const followsChild = child && (child.form === form || FORMS[parent.form].body === 'statement');
  const index = followsChild ? linesOf(parent).indexOf(child) + 1 : undefined;
  const { change, line } = textInsertion(draft, parent, form, reindented(text, '', childIndent(draft, parent)), index);
  draft.apply(change, line);
  renameTwins(draft);
}

function isWholeBlocks(text: string, near: Node | undefined): boolean {
  const { nodes, diagnostics } = parse(text, '');
  return nodes.every(({ form }) => form !== 'unknown') && !(near?.form === 'prose' && diagnostics.length > 0);
}

/** Things that are pasted with a room selected go into it, unless they are in something that came with them. */
function bringInto(draft: Draft, room: Node): void {
  const { model, original } = draft;
  const pasted = symbolsOfKind(model, 'entity')
    .filter(({ key, node }) => !original.model.symbols.has(key) && !node.grouped)
    .map(({ node }) => blockOf(model, node));
  const loose = pasted.filter(
    ({ entity: { kind, place } }) =>
      !isArea(kind) && kind !== 'door' && !pasted.some(({ symbol }) => symbol.index === place?.holder),
  );
  const holder = blockOf(model, draft.current(room));
  draft.apply(loose.flatMap((thing) => placementChange(draft, thing, holder)));
}

/** Writes copied Chord: declarations after the selected one, and other lines within the selected block. */
export const paste: Gesture<Pasting> = gesture((draft, { text: copied, near }) => {
  const text = copied.replace(/\r\n?/g, '\n').trim();
  if (text === '') refuse('There is nothing to paste.');
  if (isWholeBlocks(text, near)) insertCopiedBlocks(draft, text, near);
  else pasteLines(draft, text, near);
  supplyMissing(draft);
  if (near && entityMadeBy(draft.original.model, near)?.kind === 'room') bringInto(draft, near);
  return 'Paste';
});
