import type { Link } from '../audit/because/link';
import { type Check, checkOf } from '../audit/check';
import { Invariants } from '../causes/invariants';
import type { Atom } from '../causes/reach/logic';
import type { Model } from '../causes/reach/model';
import { ReachWithout, type Trials } from '../causes/reach/without';
import type { Program } from '../compiler/program/program';
import { loadGame } from '../runtime/load';
import { isArrival, type Milestone } from './milestones';
import { Probed } from './probes';

/** What some milestones cannot happen without, with no search. All that it says is proved; it may miss a need. */
export class Needs {
  private constructor(
    readonly probed: Probed,
    private readonly milestones: readonly Milestone[],
    private readonly check: Check | undefined,
  ) {}

  static *of(program: Program, milestones: readonly Milestone[]): Generator<void, Needs> {
    const probed = new Probed(program, milestones);
    const goalsOf = ({ parts }: Model): [number, ReturnType<Probed['formulaOf']>][] =>
      milestones.map((milestone, at) => [at, probed.formulaOf(parts, milestone)]);
    return new Needs(probed, milestones, yield* checkOf(new Invariants(loadGame(probed.program)), undefined, goalsOf));
  }

  /** Nothing unless it cannot happen at all. */
  because(milestone: Milestone): readonly Link[] | undefined {
    const at = this.milestones.indexOf(milestone);
    return this.check?.rulesOut(at) ? this.check.because(at) : undefined;
  }

  /** Whether it has happened before the first command. */
  isGiven(milestone: Milestone): boolean {
    const { model } = this.check ?? {};
    const mark = model && this.probed.markOf(model.parts, milestone);
    return mark !== undefined && model?.starting.has(mark) === true;
  }

  /** For each goal, the indexes of the groups that it cannot happen without one of. */
  *blockedBy(groups: readonly (readonly Milestone[])[], goals: readonly Milestone[]): Generator<void, number[][]> {
    const { probed, check } = this;
    if (!check || groups.length === 0) return goals.map(() => []);
    const { model } = check;
    const [stopping, barring] = [new Map<Atom, Trials>(), new Map<Atom, Trials>()];
    for (const [at, group] of groups.entries())
      for (const milestone of group) {
        const mark = probed.markOf(model.parts, milestone);
        // What an action does is part of doing it, but what hands a thing over does not come after getting it.
        const bans = milestone.kind === 'get' || isArrival(milestone) ? stopping : barring;
        if (mark) bans.set(mark, (bans.get(mark) ?? 0n) | (1n << BigInt(at)));
      }
    const reach = new ReachWithout(model, { count: groups.length, stopping, barring });
    const answers = yield* reach.settle(goals.map((goal) => probed.formulaOf(model.parts, goal)));
    return answers.map((trials) => {
      const digits = (reach.every & ~trials).toString(2);
      return [...digits.matchAll(/1/g)].map(({ index }) => digits.length - 1 - index).reverse();
    });
  }
}
