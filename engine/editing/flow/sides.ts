import type { Model } from '../../compiler/analysis/model';
import { entityNamed, ownerOf } from '../../compiler/analysis/symbols';
import type { NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { toKey } from '../../compiler/text/names';
import { isNegative, negated, testsOf } from '../logic';
import { freeName } from '../names';
import { mayChange } from './influence';
import { type BranchStep, type FlowStep, latchIsSet, type LineStep } from './reading';

export interface Line {
  readonly step: LineStep;
  readonly guard: readonly NodeSpec[];
}

/** A branch as `select on`, which asks once. */
export interface Selection {
  readonly subject: string;
  readonly cases: readonly { readonly state: string; readonly lines: readonly Line[] }[];
}

const under = (test: NodeSpec, lines: readonly Line[]): Line[] =>
  lines.map(({ step, guard }) => ({ step, guard: [test, ...guard] }));

const working = (way: string, counter: string): LineStep => ({
  kind: 'line',
  spec: { form: 'adjust', holes: { way, counter, amount: 1 } },
});

/** Turns steps back into lines, so that exactly one side of each branch runs. */
export class SideWriter {
  /** The counters that the lines need, by name. */
  readonly latches = new Set<string>();

  constructor(private readonly model: Model) {}

  linesOf(holder: Node, steps: readonly FlowStep[]): Line[] {
    return steps.flatMap((step) => (step.kind === 'line' ? { step, guard: [] } : this.branchLines(holder, step)));
  }

  /** Where a side changes which of a thing's two states it is in, an author would choose by that state. */
  asSelection(holder: Node, branch: BranchStep): Selection | undefined {
    const { model } = this;
    const { form, holes: { subject, value, not } = {} } = branch.test;
    const symbol = subject === 'it' ? ownerOf(model, holder) : entityNamed(model, String(subject));
    const entity = form === 'is' && !not && symbol?.kind === 'entity' ? model.draft.entities[symbol.index] : undefined;
    const states = entity?.states.flatMap(({ names }) => names) ?? [];
    if (branch.latch || states.length !== 2 || !states.includes(String(value))) return undefined;
    const trial = new SideWriter(model);
    if (this.safeOrder(holder, branch.test, trial.linesOf(holder, branch.yes), trial.linesOf(holder, branch.no)))
      return undefined;
    const cases = states.map((state) => ({
      state,
      lines: this.linesOf(holder, state === value ? branch.yes : branch.no),
    }));
    return {
      subject: subject === 'it' ? 'its state' : `${subject}'s state`,
      cases: cases.filter(({ lines }) => lines.length > 0),
    };
  }

  /** The sides under plain `when` clauses, if there is an order in which only the last line could change the answer. */
  private safeOrder(
    holder: Node,
    test: NodeSpec,
    yesLines: readonly Line[],
    noLines: readonly Line[],
  ): Line[] | undefined {
    const [yes, no] = [under(test, yesLines), under(negated(test), noLines)];
    // With “no” first, only a `not` in it tells the reader which side is which.
    const orders = [[...yes, ...no], ...(isNegative(negated(test)) ? [[...no, ...yes]] : [])];
    return orders.find(
      (lines) => !lines.slice(0, -1).some(({ step }) => mayChange(this.model, holder, step.spec, test)),
    );
  }

  private branchLines(holder: Node, branch: BranchStep): Line[] {
    const [yes, no] = [this.linesOf(holder, branch.yes), this.linesOf(holder, branch.no)];
    const safe = this.safeOrder(holder, branch.test, yes, no);
    if (safe) return safe;
    const latch = this.latchFor(branch);
    return [
      { step: working('raise', latch), guard: [branch.test] },
      ...under(latchIsSet(latch), yes),
      ...under(negated(latchIsSet(latch)), no),
      { step: working('lower', latch), guard: [] },
    ];
  }

  private latchFor({ latch, test }: BranchStep): string {
    const { holes = {}, form } = testsOf(test)[0] ?? test;
    const about = holes.value ?? holes.thing ?? holes.place ?? holes.counter ?? holes.condition;
    const wanted = form === 'chance' ? 'was-lucky' : `was-${toKey(String(about ?? 'so').replace(/^the /, ''))}`;
    let name = latch?.name ?? freeName(this.model, 'counter', wanted);
    for (let count = 2; !latch && this.latches.has(name); count++)
      name = freeName(this.model, 'counter', `${wanted}-${count}`);
    this.latches.add(name);
    return name;
  }
}
