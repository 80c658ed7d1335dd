import type { Link } from '../audit/because/link';
import type { Program } from '../compiler/program/program';
import { findMilestone, isArrival, type Milestone, milestonesOf, scoresOf } from './milestones';
import { Needs } from './needs';
import type { Probed } from './probes';

/** `after` cannot happen until one of `before` has. */
export interface Dependency {
  readonly before: readonly Milestone[];
  readonly after: Milestone;
}

export interface Chart {
  /** Each comes after all that it needs. */
  readonly cards: readonly Milestone[];
  /** Those that the story enforces, less the ones that others imply. */
  readonly wires: readonly Dependency[];
  /** All that each card needs, however far back. */
  readonly needs: ReadonlyMap<Milestone, ReadonlySet<Milestone>>;
  /** Of the dependencies that it was asked about, those that it proves. */
  readonly proved: ReadonlySet<Dependency>;
  /** Why each card that cannot happen cannot. */
  readonly causes: ReadonlyMap<Milestone, readonly Link[]>;
  readonly probed: Probed;
  /** How many milestones there was no room to consider. */
  readonly leftOut: number;
}

const MOST_CANDIDATES = 400;
/** Either-ors are sought among pairs, of which more milestones than this have too many. */
const MOST_PAIRED = 70;
const KINDS: readonly Milestone['kind'][] = ['do', 'learn', 'get', 'reach', 'ending'];

/** The rooms that a player cannot simply walk into. */
function guardedRooms({ entities }: Program): Set<number> {
  const ways = entities.flatMap(({ exits, barriers }) =>
    exits.map(({ to, door, direction, while: gate }) => ({
      to,
      isGuarded:
        door !== undefined || gate !== undefined || barriers.some((barrier) => barrier.direction === direction),
    })),
  );
  const joined = new Set(ways.map(({ to }) => to));
  const unjoined = entities.flatMap(({ kind }, id) => (kind === 'room' && !joined.has(id) ? id : []));
  return new Set([...ways.flatMap(({ to, isGuarded }) => (isGuarded ? to : [])), ...unjoined]);
}

/** It is on the chart for its own sake, and not only as something that another needs. */
const standsAlone = (milestone: Milestone): boolean =>
  milestone.kind === 'get' || milestone.kind === 'reach'
    ? scoresOf(milestone).length > 0
    : milestone.effects.length + milestone.machineStates.length > 0;

function candidatesOf(program: Program, wanted: ReadonlySet<Milestone>): Milestone[] {
  const guarded = guardedRooms(program);
  const all = [...milestonesOf(program).values()];
  const rooms = all.filter(({ kind, entity = -1 }) => kind === 'reach' && guarded.has(entity));
  const endings = all.filter(({ kind }) => kind === 'ending');
  return [
    ...new Set([
      ...wanted,
      ...endings,
      ...all.filter(standsAlone),
      ...rooms,
      ...all.filter((one) => one.kind === 'do' && isArrival(one)),
      ...all.filter(({ kind }) => kind === 'get'),
    ]),
  ];
}

/** Of two that always happen in one turn, each needs the other. The likelier cause is kept as the first. */
function withoutTies(needs: Map<Milestone, Set<Milestone>>): void {
  const order = [...needs.keys()].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  for (const [at, first] of order.entries())
    for (const other of order.slice(at)) if (needs.get(other)?.has(first)) needs.get(first)?.delete(other);
}

/** The pairs of which each card needs one or the other, where no later pair says so. */
function* eitherOrs(needs: Needs, all: Chart['needs'], live: readonly Milestone[]): Generator<void, Dependency[]> {
  const follows = (later: Milestone, earlier: Milestone): boolean =>
    later === earlier || all.get(later)?.has(earlier) === true;
  const firsts = live.filter(({ kind }) => kind !== 'ending');
  const pairs = firsts.flatMap((one, at) =>
    firsts.slice(0, at).flatMap((other) => (follows(one, other) || follows(other, one) ? [] : [[other, one]])),
  );
  const blocked = yield* needs.blockedBy(live.length > MOST_PAIRED ? [] : pairs, live);
  const stoppers = new Map(
    live.map((one, at) => [one, new Set<readonly Milestone[]>(blocked[at]?.map((index) => pairs[index] ?? []))]),
  );
  return live.flatMap((after) => {
    const own = [...(stoppers.get(after) ?? [])].filter((pair) =>
      pair.every((one) => !follows(after, one) && !follows(one, after)),
    );
    const isLater = (pair: readonly Milestone[], than: readonly Milestone[]): boolean =>
      pair !== than && pair.every((one) => than.some((other) => follows(one, other)) || stoppers.get(one)?.has(than));
    return own.filter((pair) => !own.some((other) => isLater(other, pair))).map((before) => ({ before, after }));
  });
}

/** An either-or that a card only has from one that it needs is not drawn again, nor is one that would close a circle. */
function directOnes(
  choices: readonly Dependency[],
  needs: Chart['needs'],
  shown: ReadonlySet<Milestone>,
): Dependency[] {
  const reach = new Map([...needs].map(([milestone, own]) => [milestone, new Set(own)]));
  const isImplied = ({ before, after }: Dependency): boolean =>
    choices.some(
      (other) =>
        shown.has(other.after) &&
        needs.get(after)?.has(other.after) &&
        other.before.every((one) => before.includes(one)),
    );
  return choices.filter((choice) => {
    const { before, after } = choice;
    if (!shown.has(after) || isImplied(choice) || before.some((one) => reach.get(one)?.has(after))) return false;
    const gained = before.flatMap((one) => [one, ...(reach.get(one) ?? [])]);
    for (const [later, own] of reach) if (later === after || own.has(after)) for (const one of gained) own.add(one);
    return true;
  });
}

function cardsAmong(
  candidates: readonly Milestone[],
  wanted: ReadonlySet<Milestone>,
  needs: Chart['needs'],
  choices: readonly Dependency[],
): Set<Milestone> {
  const isObstacle = (room: Milestone): boolean => {
    const own = [...(needs.get(room) ?? [])];
    const earlier = own.filter(({ kind }) => kind === 'reach');
    const isNew = (need: Milestone): boolean =>
      need.kind !== 'reach' && !earlier.some((other) => needs.get(other)?.has(need));
    return own.some(isNew) || choices.some(({ after }) => after === room);
  };
  const shown = new Set(
    candidates.filter((one) => wanted.has(one) || standsAlone(one) || (one.kind === 'reach' && isObstacle(one))),
  );
  for (const card of shown) {
    for (const need of needs.get(card) ?? []) if (need.kind !== 'reach') shown.add(need);
    for (const { before, after } of choices) if (after === card) for (const one of before) shown.add(one);
  }
  return shown;
}

/** A story's chart, from the model of its causes. `wanted` are the cards to show in any case. */
export function* chartOf(
  program: Program,
  wanted: readonly Milestone[] = [],
  asked: readonly Dependency[] = [],
): Generator<void, Chart> {
  const pinned = new Set([...wanted, ...asked.flatMap(({ before, after }) => [...before, after])]);
  const every = candidatesOf(program, pinned);
  const most = Math.max(MOST_CANDIDATES, pinned.size);
  const analysis = yield* Needs.of(program, every.slice(0, most));
  const candidates = every.slice(0, most).filter((one) => pinned.has(one) || !analysis.isGiven(one));
  const causes = new Map(
    candidates.flatMap((one) =>
      [analysis.because(one) ?? []].filter(({ length }) => length > 0).map((links) => [one, links] as const),
    ),
  );
  const live = candidates.filter((one) => !causes.has(one) && !analysis.isGiven(one));
  const goals = [...live, ...asked.map(({ after }) => after)];
  const blocked = yield* analysis.blockedBy([...live.map((one) => [one]), ...asked.map(({ before }) => before)], goals);
  const needs = new Map(candidates.map((one) => [one, new Set<Milestone>()]));
  for (const [at, one] of live.entries()) needs.set(one, new Set(blocked[at]?.flatMap((index) => live[index] ?? [])));
  withoutTies(needs);
  const proved = asked.filter(
    ({ before, after }, at) =>
      causes.has(after) ||
      before.some((one) => analysis.isGiven(one)) ||
      blocked[live.length + at]?.includes(live.length + at),
  );
  const choices = yield* eitherOrs(analysis, needs, live);
  const shown = cardsAmong(candidates, pinned, needs, choices);
  for (const [room] of causes) if (room.kind === 'reach') shown.add(room);
  const cards = [...shown].sort((a, b) => (needs.get(a)?.size ?? 0) - (needs.get(b)?.size ?? 0) || a.site - b.site);
  const wires = cards.flatMap((after) => {
    const own = cards.filter((one) => needs.get(after)?.has(one));
    const direct = own.filter((one) => !own.some((between) => needs.get(between)?.has(one)));
    return direct.map((one) => ({ before: [one], after }));
  });
  const leftOut = Math.max(0, every.length - most);
  return {
    cards,
    wires: [...wires, ...directOnes(choices, needs, shown)],
    needs,
    proved: new Set(proved),
    causes,
    probed: analysis.probed,
    leftOut,
  };
}

/** Nothing if one of its milestones is no longer in the story. */
export function dependencyOf(
  program: Program,
  promise: { readonly before: readonly string[]; readonly after: string },
): Dependency | undefined {
  const [before, after] = [
    promise.before.flatMap((id) => findMilestone(program, id) ?? []),
    findMilestone(program, promise.after),
  ];
  return after && before.length === promise.before.length ? { before, after } : undefined;
}
