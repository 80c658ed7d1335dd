import type { StorySymbol } from '../../compiler/analysis/model';
import { symbolKey } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { NodeSpec } from '../../compiler/syntax/print';
import { closestWith, hasHole, isStatement, type Node, statementsOf } from '../../compiler/syntax/tree';
import { encloses } from '../../compiler/text/span';
import { isNegative, joined, meaningOf, negated } from '../logic';
import { specOf } from '../spec-of';
import { mayChange } from './influence';

// Chord has no `else`. A yes-or-no branch is a run of lines whose `when` clauses begin with a test or its opposite.

export interface LineStep {
  readonly kind: 'line';
  /** Its own line, without the `when`. */
  readonly spec: NodeSpec;
  /** A step that is yet to be written has none. */
  readonly node?: Node;
  /** For a copy: the text that follows its own line, as in a block. */
  readonly body?: string;
  /** The spec is no longer what the node says. */
  readonly isEdited?: boolean;
}

export interface BranchStep {
  readonly kind: 'branch';
  readonly test: NodeSpec;
  readonly yes: readonly FlowStep[];
  readonly no: readonly FlowStep[];
  /** What stands for the branch: the start of its test, in the first line that has it. */
  readonly node?: Node;
  /** Every line that it was read from. */
  readonly lines?: readonly Node[];
  /** The counter in which the answer is noted first, where a side could change it. */
  readonly latch?: StorySymbol;
}

export type FlowStep = LineStep | BranchStep;

export const latchIsSet = (counter: string): NodeSpec => ({
  form: 'compare',
  holes: { counter, comparison: 'at least', amount: 1 },
});

/** A line, with those parts of its `when` that no branch around it accounts for. */
interface Guarded {
  readonly step: LineStep & { readonly node: Node };
  readonly guard: readonly { readonly spec: NodeSpec; readonly node: Node }[];
}

/** A longer `when` is one test, and is not tried as branches within branches. */
const MOST_NESTED = 12;

function guarded({ sources }: Compilation, node: Node): Guarded {
  const { form, holes: { when: _when, ...holes } = {} } = specOf(sources, node);
  const when = hasHole(node, 'when') && !node.broken ? node.holes.when?.node : undefined;
  const parts = when?.form === 'and' && when.inner.length <= MOST_NESTED ? when.inner : [when ?? []].flat();
  return {
    step: { kind: 'line', spec: { form, holes }, node },
    guard: parts.map((part) => ({ spec: specOf(sources, part), node: part })),
  };
}

function testOf({ guard }: Guarded, length: number): NodeSpec | undefined {
  return joined(
    'and',
    guard.slice(0, length).map(({ spec }) => spec),
  );
}

interface Sides {
  readonly yes: Guarded[];
  readonly no: Guarded[];
}

/** Puts a line on the side that its guard begins with, and says whether there is one. */
function sortInto(sides: Sides, line: Guarded, test: NodeSpec): boolean {
  const [yes, no] = [meaningOf(test), meaningOf(test, true)];
  for (let length = 1; length <= line.guard.length; length++) {
    const start = testOf(line, length);
    const meaning = start && meaningOf(start);
    if (meaning !== yes && meaning !== no) continue;
    sides[meaning === yes ? 'yes' : 'no'].push({ ...line, guard: line.guard.slice(length) });
    return true;
  }
  return false;
}

function branchOf(story: Compilation, run: readonly Guarded[], test: NodeSpec, sides: Sides): BranchStep {
  const [yes, no] = [stepsOf(story, sides.yes), stepsOf(story, sides.no)];
  const known = { kind: 'branch', node: run[0]?.guard[0]?.node, lines: run.map(({ step }) => step.node) } as const;
  return isNegative(test) ? { ...known, test: negated(test), yes: no, no: yes } : { ...known, test, yes, no };
}

const worksByOne = (node: Node, way: string): boolean =>
  node.form === 'adjust' && node.holes.way?.text === way && node.holes.amount?.text === '1';

const canLatch = (node: Node): boolean =>
  node.form === 'define-counter' && node.holes.max?.text === '1' && (node.holes.starts?.text ?? '0') === '0';

function latchWorkedBy({ model }: Compilation, { step: { node } }: Guarded, way: string): StorySymbol | undefined {
  if (node.form !== 'adjust' || !worksByOne(node, way)) return undefined;
  const counter = model.symbols.get(symbolKey('counter', node.holes.counter?.text ?? ''));
  return counter && isLatch(counter) ? counter : undefined;
}

/** Whether a counter is only a branch's note of its answer, which cards and pickers leave out. */
export function isLatch({ node, references }: StorySymbol): boolean {
  const [first, ...asking] = references.map((reference) => reference.node);
  const last = asking.pop();
  if (!canLatch(node) || !first?.parent || !last || last.parent !== first.parent) return false;
  const lines: readonly Node[] = statementsOf(first.parent);
  const sides = lines.slice(lines.indexOf(first) + 1, lines.indexOf(last));
  return (
    worksByOne(first, 'raise') &&
    worksByOne(last, 'lower') &&
    sides.length > 0 &&
    sides.length === asking.length &&
    sides.every((line, at) => asking[at]?.form === 'compare' && encloses(line.head, asking[at].span))
  );
}

/** `raise L by 1 when TEST`, lines that ask about L, and `lower L by 1`. */
function latchedBranch(story: Compilation, lines: readonly Guarded[], first: Guarded): BranchStep | undefined {
  const [latch, test] = [latchWorkedBy(story, first, 'raise'), testOf(first, Infinity)];
  if (!latch || !test) return undefined;
  const sides: Sides = { yes: [], no: [] };
  const end = lines.findIndex((line, at) => at > 0 && !sortInto(sides, line, latchIsSet(latch.name)));
  const last = lines[end];
  if (!last || end < 2 || last.guard.length > 0 || latchWorkedBy(story, last, 'lower') !== latch) return undefined;
  return { ...branchOf(story, lines.slice(0, end + 1), test, sides), latch };
}

/** The longest run that one test decides. It ends with any line that could change the answer. */
function plainBranch(story: Compilation, lines: readonly Guarded[], first: Guarded): BranchStep | undefined {
  let best: { test: NodeSpec; sides: Sides; count: number } | undefined;
  for (let length = first.guard.length; length > 0; length--) {
    const test = testOf(first, length);
    if (!test) continue;
    const sides: Sides = { yes: [], no: [] };
    for (const line of lines)
      if (!sortInto(sides, line, test) || mayChange(story.model, line.step.node, line.step.spec, test)) break;
    const count = sides.yes.length + sides.no.length;
    if (count > (best?.count ?? 0)) best = { test, sides, count };
  }
  return best && branchOf(story, lines.slice(0, best.count), best.test, best.sides);
}

function stepsOf(story: Compilation, lines: readonly Guarded[]): FlowStep[] {
  const steps: FlowStep[] = [];
  for (let at = 0, line = lines[0]; line; line = lines[at]) {
    const rest = line.guard.length > 0 ? lines.slice(at) : [];
    const branch = latchedBranch(story, rest, line) ?? plainBranch(story, rest, line);
    steps.push(branch ?? line.step);
    at += branch?.lines?.length ?? 1;
  }
  return steps;
}

/** The statements of a rule, or of one way through a block, as the cards that show them. */
export function flowOf(story: Compilation, holder: Node): FlowStep[] {
  return stepsOf(
    story,
    statementsOf(holder).map((node) => guarded(story, node)),
  );
}

/** Each step and all that are on its sides. */
export function allSteps(steps: readonly FlowStep[]): FlowStep[] {
  return steps.flatMap((step) => (step.kind === 'line' ? step : [step, ...allSteps([...step.yes, ...step.no])]));
}

/** Whether a step of a flow is a branch, or stands on a side of one. */
export function isBranched(flow: readonly FlowStep[], step: FlowStep): boolean {
  return step.kind === 'branch' || !flow.includes(step);
}

/** Every line that a step was read from. */
export function linesOfStep(step: FlowStep): readonly Node[] {
  return step.kind === 'branch' ? (step.lines ?? []) : [step.node ?? []].flat();
}

export interface FoundStep {
  readonly holder: Node;
  readonly flow: readonly FlowStep[];
  readonly step: FlowStep;
}

/** The step that a statement, or the start of a branch's test, stands for. */
export function findStep(story: Compilation, node: Node | undefined): FoundStep | undefined {
  let line = node;
  while (line && !isStatement(line) && line.inline) line = line.parent;
  const holder = isStatement(line) && closestWith(line, 'rule') ? line.parent : undefined;
  const flow = holder ? flowOf(story, holder) : [];
  const step = allSteps(flow).find((one) => one.node === node);
  return holder && step && { holder, flow, step };
}
