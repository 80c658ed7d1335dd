import type { Site } from '../compiler/program/ids';
import type { Game } from '../runtime/game';
import { Session } from '../runtime/session';
import type { Slot } from '../runtime/state/slots';
import type { EndingSite } from './goals';
import type { Space } from './space';
import { effortOf, playPath } from './witness';

export interface Milestone {
  readonly label: string;
  readonly kind: 'thing' | 'state' | 'score' | 'win' | 'loss';
  readonly site: Site | undefined;
  /** The milestones that it needs, less those that others imply. Each stands earlier in the list. */
  readonly after: readonly number[];
  readonly commands: readonly string[] | undefined;
}

interface Candidate extends Omit<Milestone, 'after' | 'commands'> {
  readonly slot: Slot;
  readonly holds: (value: number) => boolean;
}

interface Dice {
  readonly game: Game;
  readonly seed: number;
}

const MOST_MILESTONES = 80;
export const MOST_PUZZLE_STATES = 300_000;
const LONGEST_WAY = 120;
/** The `effortOf` all the replays that one chart may take. */
const MOST_EFFORT = 60_000;

function candidatesOf({ slice: { game }, keySlots }: Space, endings: readonly EndingSite[]): Candidate[] {
  const { program, things, slots } = game;
  const ends = endings.map(({ site, kind, phrase }): Candidate => ({
    label: phrase ?? kind,
    kind: kind === 'win' ? 'win' : 'loss',
    site,
    slot: game.endingSite,
    holds: (value) => value === site,
  }));
  const others = keySlots.flatMap((slot): Candidate[] => {
    const { kind, entity, site, initial, holds, name } = slots.describe(slot);
    const thing = things[entity ?? -1];
    const own = { site: thing?.entity.site ?? site, slot };
    if (kind === 'score')
      return [
        {
          slot,
          site,
          kind: 'score',
          label: name.replace(/^score ((action|trait)\.)?/, '').replace(/^(.*)\.([^.]*)$/, '$2 · $1'),
          holds: (value) => value === 1,
        },
      ];
    if (kind === 'place' && thing && !thing.fixed && initial !== program.player)
      return [{ ...own, kind: 'thing', label: `Get ${thing.name}`, holds: (value) => value === program.player }];
    if ((kind === 'locked' || kind === 'concealed') && thing && initial === 1)
      return [
        {
          ...own,
          kind: 'state',
          label: `${kind === 'locked' ? 'Unlock' : 'Find'} ${thing.name}`,
          holds: (value) => value === 0,
        },
      ];
    if ((kind !== 'state' && kind !== 'arc') || typeof holds !== 'object') return [];
    return holds.slice(1).map((word, at) => ({
      ...own,
      kind: 'state',
      label:
        kind === 'arc'
          ? `Finish ${program.arcs.find((arc) => arc.site === site)?.chapters[at]?.title}`
          : `${thing?.name ?? 'story'} → ${word}`,
      holds: (value) => (kind === 'arc' ? value > at : value === at + 1),
    }));
  });
  return [...ends, ...others].slice(0, MOST_MILESTONES);
}

/** The command after which each candidate first holds, for those that ever do. */
function gains(
  { game, seed }: Dice,
  candidates: readonly Candidate[],
  commands: readonly string[],
): Map<Candidate, number> {
  const session = new Session(game, { seed });
  const gained = new Map<Candidate, number>();
  session.start();
  commands.forEach((command, turn) => {
    session.send(command);
    for (const candidate of candidates)
      if (!gained.has(candidate) && candidate.holds(session.world.get(candidate.slot))) gained.set(candidate, turn);
  });
  return gained;
}

/** The commands that first reach each candidate, in the order that the search met them. */
function waysTo(space: Space, candidates: readonly Candidate[], seed: number): Map<Candidate, readonly string[]> {
  const { table, slice } = space;
  const ways = new Map<Candidate, readonly string[]>();
  const unseen = new Set(candidates);
  let effort = 0;
  for (let state = 1; state < Math.min(table.count, MOST_PUZZLE_STATES) && effort < MOST_EFFORT; state++)
    for (const candidate of unseen) {
      const { slot, holds } = candidate;
      const value = table.valueOf(state, slot);
      if (value === undefined || !holds(value)) continue;
      unseen.delete(candidate);
      const path = space.pathTo(state);
      // It is played again without each milestone on its way.
      effort += effortOf(slice.game, path.length) * (2 + Math.min(path.length, ways.size));
      const played =
        path.length > LONGEST_WAY * 4 ? undefined : playPath(slice.game, seed, path, (world) => holds(world.get(slot)));
      if (played) ways.set(candidate, played.commands);
    }
  return ways;
}

function isCause({ kind }: Candidate): boolean {
  return kind === 'state' || kind === 'thing';
}

/** What depends on what: B needs A if the way found to B no longer gets there when A's command is left out. */
export function puzzleGraph(space: Space, endings: readonly EndingSite[], seed: number): Milestone[] {
  const dice = { game: space.slice.game, seed };
  const candidates = candidatesOf(space, endings);
  const ways = waysTo(space, candidates, seed);
  const needs = new Map<Candidate, Candidate[]>();
  for (const [goal, commands] of ways) {
    const gained = gains(dice, candidates, commands);
    const isNeeded = (other: Candidate): boolean => {
      const turn = gained.get(other);
      if (turn === undefined) return false;
      if (turn === gained.get(goal)) return !isCause(goal);
      // Only what was found no later can be a need, which keeps the graph free of loops.
      if (!needs.has(other) || commands.length > LONGEST_WAY) return false;
      return !gains(dice, [goal], commands.with(turn, 'wait')).has(goal);
    };
    needs.set(goal, [...ways.keys()].filter(isCause).filter(isNeeded));
  }
  const order = [...needs].sort(([a], [b]) => Number(isCause(b)) - Number(isCause(a)));
  return order.map(([goal, all]) => {
    const { label, kind, site } = goal;
    const direct = all.filter((other) => !all.some((between) => needs.get(between)?.includes(other)));
    const after = direct.map((other) => order.findIndex(([candidate]) => candidate === other));
    return { label, kind, site, after, commands: ways.get(goal) };
  });
}
