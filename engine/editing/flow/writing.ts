import { childIndent, insertDeclaration, type Page, removeLines, styleFor } from '../../compiler/syntax/placing';
import { printHead } from '../../compiler/syntax/print';
import { hasHole, type Node, statementsOf } from '../../compiler/syntax/tree';
import { printBlock } from '../../compiler/syntax/write';
import { type Change, type Edit, insert, replace, rewrite } from '../../compiler/text/change';
import { textAt } from '../../compiler/text/sources';
import { startOf } from '../../compiler/text/span';
import { quote } from '../../compiler/text/wording';
import { FORMS } from '../../language/forms';
import { type Draft, refuse } from '../drafting';
import { reindented, textAtMargin, textInsertion } from '../inserting';
import { joined, meaningOf } from '../logic';
import { LINE_GONE } from '../refusals';
import { specOf } from '../spec-of';
import { notOnASide } from './places';
import { allSteps, type BranchStep, type FlowStep } from './reading';
import { type Line, SideWriter } from './sides';

export interface FlowChange {
  readonly holder: Node;
  readonly before: readonly FlowStep[];
  readonly after: readonly FlowStep[];
}

/** At the margin. A line whose guard means what it did keeps its bytes. */
export function textOfLine(page: Page, { step: { spec, node, body, isEdited }, guard }: Line, file: string): string {
  const when = joined('and', guard);
  if (when && !FORMS[spec.form].holes.when) refuse(notOnASide(spec.form));
  const whole = { ...spec, holes: { ...spec.holes, ...(when && { when }) } };
  if (body !== undefined) return printHead(whole, page.dialect) + body;
  if (!node) return printBlock(whole, '', styleFor(page, file));
  const old = hasHole(node, 'when') ? node.holes.when?.node : undefined;
  const isSame = (old && meaningOf(specOf(page.sources, old))) === (when && meaningOf(when));
  const text = textAtMargin(page, node);
  return isSame && !isEdited ? text : printHead(whole, page.dialect) + text.slice(node.head.end - node.head.start);
}

/** Makes a block's statements read so, and leaves alone those at either end that already do. */
function statementsChange(draft: Draft, holder: Node, texts: readonly string[]): Change {
  const old = statementsOf(holder);
  const indented = (text: string): string => reindented(text, '', childIndent(draft, holder));
  const [first, last] = [old[0], old.at(-1)];
  if (first?.inline && last) {
    const start = holder.head.start + textAt(draft.sources, { ...holder.head, end: first.span.start }).trimEnd().length;
    return [replace({ ...last.span, start }, texts.map((text) => `\n${indented(text)}`).join(''))];
  }
  const was = old.map((node) => textAtMargin(draft, node));
  let [head, tail] = [0, 0];
  const shared = Math.min(was.length, texts.length);
  while (head < shared && was[head] === texts[head]) head++;
  while (head + tail < shared && was.at(-1 - tail) === texts.at(-1 - tail)) tail++;
  const [going, coming] = [old.slice(head, old.length - tail), texts.slice(head, texts.length - tail)];
  const edits: Edit[] = going.flatMap((node, at) => {
    const text = coming[at];
    if (text === undefined) return removeLines(draft, node);
    return rewrite(node.span, textAt(draft.sources, node.span), indented(text).trimStart());
  });
  const extra = coming.slice(going.length).map(indented).join('\n');
  if (extra === '') return edits;
  const previous = old[head + going.length - 1];
  if (previous) return [...edits, insert(previous.span.file, previous.span.end, `\n${extra}`)];
  return textInsertion(draft, holder, 'phrase', extra, first && holder.children.indexOf(first)).change;
}

const latchesIn = (steps: readonly FlowStep[]): NonNullable<BranchStep['latch']>[] =>
  allSteps(steps).flatMap((step) => (step.kind === 'branch' ? (step.latch ?? []) : []));

/**
 * Writes flows that were read from the draft's original story. A step that is the same object as before keeps its lines.
 * `toSelect` is one of the new steps, and `others` are further edits against the same text.
 */
export function writeFlows(
  draft: Draft,
  changes: readonly FlowChange[],
  toSelect?: FlowStep,
  others: Change = [],
): void {
  const writer = new SideWriter(draft.original.model);
  const chosen = toSelect && allSteps([toSelect]).find(({ kind }) => kind === 'line');
  /** The way down to the chosen line, among statements and then among the lines of a block. */
  let selected: { holder: Node; path: readonly number[] } | undefined;
  const edits = changes.flatMap(({ holder, before, after }) => {
    const { file } = holder.span;
    const texts: string[] = [];
    const write = (lines: readonly Line[], pathTo: (at: number) => number[]): string[] => {
      const at = lines.findIndex((line) => line.step === chosen);
      if (at >= 0) selected = { holder, path: pathTo(at) };
      return lines.map((line) => textOfLine(draft, line, file));
    };
    for (const step of after) {
      const kept = step.kind === 'branch' && before.includes(step) ? step.lines : undefined;
      const selection = step.kind === 'branch' && !kept ? writer.asSelection(holder, step) : undefined;
      if (kept) {
        for (const { name } of latchesIn([step])) writer.latches.add(name);
        texts.push(...kept.map((node) => textAtMargin(draft, node)));
      } else if (selection) {
        const { unit } = styleFor(draft, file);
        const cases = selection.cases.flatMap(({ state, lines }, index) => [
          unit + printHead({ form: 'case', holes: { value: state } }, draft.dialect),
          ...write(lines, (at) => [texts.length, index, at]).map((text) => reindented(text, '', unit + unit)),
        ]);
        const block = printBlock(
          { form: 'select-on', holes: { subject: selection.subject } },
          '',
          styleFor(draft, file),
        );
        texts.push(
          block
            .split('\n')
            .toSpliced(1, 0, ...cases)
            .join('\n'),
        );
      } else texts.push(...write(writer.linesOf(holder, [step]), (at) => [texts.length + at]));
    }
    return statementsChange(draft, holder, texts);
  });
  const had = latchesIn(changes.flatMap(({ before }) => before));
  const unused = had.filter(({ name }) => !writer.latches.delete(name));
  const counters = [...writer.latches].map((name) =>
    insertDeclaration(draft, { form: 'define-counter', holes: { name, starts: 0, min: 0, max: 1 } }),
  );
  for (const name of writer.latches)
    draft.notices.push(
      `A side changes what this branch asks, so the source notes its answer in the counter ${quote(name)}.`,
    );
  draft.apply([...edits, ...unused.map(({ node }) => removeLines(draft, node)), ...counters, ...others]);
  const [first = -1, ...rest] = selected?.path ?? [];
  const top: Node | undefined = selected && statementsOf(blockNow(draft, selected.holder))[first];
  const line = rest.reduce<Node | undefined>((block, at) => block?.children[at], top);
  if (line) draft.selected = startOf(line.head);
}

/** An alternative has no line of its own to be followed by. */
function blockNow(draft: Draft, block: Node): Node {
  const { parent } = block;
  if (block.form !== 'alternative' || !parent) return draft.current(block);
  return draft.current(parent).children[parent.children.indexOf(block)] ?? refuse(LINE_GONE);
}
