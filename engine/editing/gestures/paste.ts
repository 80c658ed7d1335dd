import { entityMadeBy, symbolsOfKind } from '../../compiler/analysis/symbols';
import { shortlistAt } from '../../compiler/syntax/candidates';
import { parse } from '../../compiler/syntax/parse';
import { childIndent } from '../../compiler/syntax/placing';
import { readLine } from '../../compiler/syntax/read-line';
import { closest, closestWith, type Node, nodeAt } from '../../compiler/syntax/tree';
import type { Diagnostic } from '../../compiler/text/diagnostic';
import { startOf } from '../../compiler/text/span';
import { quote } from '../../compiler/text/wording';
import { FORM_IDS, type FormId, FORMS } from '../../language/forms';
import { canHold } from '../can-hold';
import { readClipboard } from '../clipboard';
import { insertCopiedBlocks, renameTwins } from '../copies';
import { type Draft, refuse } from '../drafting';
import { gesture } from '../finishing';
import { supplyMissing } from '../fixes';
import { blockOf } from '../entities';
import { readSteps } from '../flow/copying';
import { endOf, flowAt, type FlowPlace, withStepsAt } from '../flow/places';
import { findStep, isBranched } from '../flow/reading';
import { writeFlows } from '../flow/writing';
import type { Gesture } from '../gesture';
import { linesOf, reindented, textInsertion } from '../inserting';
import { singleSpaced } from '../names';
import { supplyNeeds } from '../paste-needs';
import { isArea, placementChange } from '../placements';

const STRAY_WORD_CODES: ReadonlySet<string> = new Set(['unknown-trait', 'unknown-kind', 'unknown-condition']);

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

/** Whether some block reads the text's first word as a keyword. */
function isChordLine(text: string): boolean {
  const [word = ''] = text.split(/[\s:,]/, 1);
  return FORM_IDS.some((form) => FORMS[form].in.some((context) => shortlistAt(context, word).keyed.length > 0));
}

function refuseAsText(text: string): never {
  return refuse(
    `${quote(singleSpaced(text))} is not Chord that can stand here. To use it as text, paste it into a field.`,
  );
}

/** Lines go in the nearest block that can hold them: `parent`, or else one around it. */
function pasteLines(draft: Draft, text: string, parent: Node | undefined, child?: Node): void {
  if (!parent)
    return isChordLine(text) ? refuse('Select the block that this should go in, and paste again.') : refuseAsText(text);
  const form = formWithin(parent, text);
  if (!form) return pasteLines(draft, text, parent.parent, parent);
  const followsChild = child && (child.form === form || FORMS[parent.form].body === 'statement');
  const index = followsChild ? linesOf(parent).indexOf(child) + 1 : undefined;
  const { change, line } = textInsertion(draft, parent, form, reindented(text, '', childIndent(draft, parent)), index);
  draft.apply(change, line);
  renameTwins(draft);
}

/** Where a branch is pasted, or is pasted into, `when` clauses have to be written afresh. Says whether that was so. */
function pasteSteps(draft: Draft, text: string, needs: string, near: Node): boolean {
  const found = findStep(draft.story, near);
  const isAtBranch = found && isBranched(found.flow, found.step);
  const mayHaveLatch = needs !== '' && (found !== undefined || canHold(near, 'phrase'));
  const read = isAtBranch || mayHaveLatch ? readSteps(text, needs) : undefined;
  if (!read || !(read.hasLatch || isAtBranch)) return false;
  const place: FlowPlace = found ? { at: near, port: 'next' } : endOf(draft.story, near);
  const { holder, flow } = flowAt(draft.story, place);
  writeFlows(draft, [{ holder, before: flow, after: withStepsAt(draft, flow, place, read.steps) }], read.steps[0]);
  renameTwins(draft);
  return true;
}

function isWholeBlocks(text: string, near: Node | undefined): boolean {
  const { nodes, diagnostics } = parse(text, '');
  // `remove the lamp` begins as a declaration does.
  const mayBeLines = near?.form === 'prose' || closestWith(near, 'rule') !== undefined;
  return nodes.every(({ form }) => form !== 'unknown') && !(mayBeLines && diagnostics.length > 0);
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

/** Parts the lines that belong within a block from the whole declarations that follow them. */
function linesAndBlocks(text: string, near: Node | undefined): [lines: string, blocks: string] {
  if (isWholeBlocks(text, near)) return ['', text];
  const isDeclaration = ({ row, broken, span }: Node): boolean =>
    row.in.length === 1 && row.in[0] === 'file' && !broken && text.endsWith('\n\n', span.start);
  const at = parse(text, '').nodes.find(isDeclaration)?.span.start ?? text.length;
  return [text.slice(0, at).trim(), text.slice(at)];
}

/** Nearly any word would do as a new trait or condition, but nobody pastes one to make it. */
function checkIsChord(draft: Draft, text: string): void {
  const isStray = ({ code, span }: Diagnostic): boolean => {
    const node = nodeAt(draft.model.trees.get(span.file)?.nodes ?? [], startOf(span));
    return STRAY_WORD_CODES.has(code) && closest(node, 'composition', 'listed-condition') !== undefined;
  };
  if (draft.newDiagnostics().some(isStray)) refuseAsText(text);
}

/** Writes copied Chord: declarations after the selected one, other lines within the selected block, and what they need. */
export const paste: Gesture<Pasting> = gesture((draft, { text, near }) => {
  const { copied, needs } = readClipboard(text);
  if (copied === '') refuse('There is nothing to paste.');
  draft.isCopy = true;
  const [lines, blocks] = linesAndBlocks(copied, near);
  if (blocks !== '') insertCopiedBlocks(draft, blocks, near);
  const isPlaced = blocks === '' && near !== undefined && pasteSteps(draft, lines, needs, near);
  if (lines !== '' && !isPlaced) pasteLines(draft, lines, near && draft.current(near));
  if (near && entityMadeBy(draft.original.model, near)?.kind === 'room') bringInto(draft, near);
  supplyNeeds(draft, needs);
  if (lines !== '') checkIsChord(draft, lines);
  supplyMissing(draft);
  return 'Paste';
});
