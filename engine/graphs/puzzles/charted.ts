import { finished } from '../../causes/reach/reach';
import { type Chart, chartOf, type Dependency, dependencyOf } from '../../chart/chart';
import { findMilestone, type Milestone } from '../../chart/milestones';
import { entriesOf, type Plan } from '../../chart/plan';
import type { Program } from '../../compiler/program/program';
import { remembering } from '../../compiler/text/remembering';

/** A story's chart, with what the designer has put on it. */
export interface Charted extends Chart {
  readonly plan: Plan;
  /** The promises whose milestones are all there, by the id of their entries. */
  readonly promises: ReadonlyMap<string, Dependency>;
}

const lastCharted = remembering((_: Program): { key?: string; charted?: Charted } => ({}));

export function chartedFor(program: Program, plan: Plan): Charted {
  const [last, key] = [lastCharted(program), JSON.stringify(plan.filter(({ kind }) => kind !== 'idea'))];
  if (last.charted && last.key === key) return { ...last.charted, plan };
  const pinned = entriesOf(plan, 'card').flatMap(({ milestone }) => findMilestone(program, milestone) ?? []);
  const promises = new Map(
    entriesOf(plan, 'promise').flatMap(({ id, ...promise }) =>
      [dependencyOf(program, promise) ?? []].flat().map((one) => [id, one] as const),
    ),
  );
  last.key = key;
  return (last.charted = { ...finished(chartOf(program, pinned, [...promises.values()])), plan, promises });
}

export const cardCalled = ({ cards }: Chart, id: string): Milestone | undefined => cards.find((card) => card.id === id);

/** The cards along the wires, drawn or found, from one to another. */
export function wayBetween({ wires, promises }: Charted, from: Milestone, to: Milestone): Milestone[] | undefined {
  const ways = new Map([[from, [from]]]);
  for (const [card, way] of ways)
    for (const { before, after } of [...wires, ...promises.values()])
      if (before.includes(card) && !ways.has(after)) ways.set(after, [...way, after]);
  return ways.get(to);
}
