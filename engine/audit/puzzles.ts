import type { Site } from '../compiler/program/ids';
import { Session } from '../runtime/session';
import type { Slot } from '../runtime/state/slots';
import type { Space } from './space';
import { playPath } from './witness';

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

const MOST_MILESTONES = 80;
export const MOST_PUZZLE_STATES = 300_000;
const LONGEST_WAY = 120;

export interface EndingSite {
  readonly site: Site;
  readonly kind: 'win' | 'lose' | 'death';
  readonly phrase: string | null;
}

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
    const { kind, entity, site, initial, holds, name } = slots.descriptors[slot]!;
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
    if (kind === 'place' && !thing!.fixed && initial !== program.player)
      return [{ ...own, kind: 'thing', label: `Get ${thing!.name}`, holds: (value) => value === program.player }];
    if ((kind === 'locked' || kind === 'concealed') && initial === 1)
      return [
        {
          ...own,
          kind: 'state',
          label: `${kind === 'locked' ? 'Unlock' : 'Find'} ${thing!.name}`,
          holds: (value) => value === 0,
        },
      ];
    if ((kind !== 'state' && kind !== 'arc') || typeof holds !== 'object') return [];
    return holds.slice(1).map((word, at) => ({
      ...own,
      kind: 'state',
      label: kind === 'arc' ? `Finish ${holds[at]}` : `${thing?.name ?? 'story'} → ${word}`,
      holds: (value) => (kind === 'arc' ? value > at : value === at + 1),
    }));
  });
  return [...ends, ...others].slice(0, MOST_MILESTONES);
}

/** For each candidate, the command after which it first holds, or -1. */
function gains({ slice, options }: Space, candidates: readonly Candidate[], commands: readonly string[]): number[] {
  const session = new Session(slice.game, { seed: options.seed });
  const gained = candidates.map(() => -1);
  session.start();
  commands.forEach((command, turn) => {
    session.send(command);
    candidates.forEach(({ slot, holds }, at) => {
      if (gained[at]! < 0 && holds(session.world.get(slot))) gained[at] = turn;
    });
  });
  return gained;
}

/** What depends on what: B needs A if the way found to B no longer gets there when A's command is left out. */
export function puzzleGraph(space: Space, endings: readonly EndingSite[]): Milestone[] {
  const { table, slice, options } = space;
  const candidates = candidatesOf(space, endings);
  const ways = new Map<number, readonly string[]>();
  const seen = new Set<number>();
  for (let state = 1; state < Math.min(table.count, MOST_PUZZLE_STATES); state++)
    candidates.forEach(({ slot, holds }, at) => {
      if (seen.has(at) || !holds(table.valueOf(state, slot)!)) return;
      seen.add(at);
      const played = playPath(slice.game, options.seed, space.pathTo(state), (world) => holds(world.get(slot)));
      if (played) ways.set(at, played.commands);
    });
  const isCause = (at: number): boolean => candidates[at]!.kind === 'state' || candidates[at]!.kind === 'thing';
  const needs = new Map<number, number[]>();
  for (const [at, commands] of ways) {
    const gained = gains(space, candidates, commands);
    const isNeeded = (other: number): boolean =>
      gained[other] === gained[at]
        ? !isCause(at)
        : commands.length <= LONGEST_WAY && gains(space, candidates, commands.with(gained[other]!, 'wait'))[at]! < 0;
    // Only what was found no later can be a need, which keeps the graph free of loops.
    const isEarlier = (other: number): boolean => needs.has(other) || (!isCause(at) && gained[other] === gained[at]);
    needs.set(
      at,
      [...ways.keys()].filter((other) => isCause(other) && gained[other]! >= 0 && isEarlier(other) && isNeeded(other)),
    );
  }
  const order = [...ways.keys()].sort((a, b) => Number(isCause(b)) - Number(isCause(a)));
  return order.map((at) => {
    const { label, kind, site } = candidates[at]!;
    const all = needs.get(at)!;
    const direct = all.filter((other) => !all.some((between) => needs.get(between)!.includes(other)));
    return { label, kind, site, after: direct.map((other) => order.indexOf(other)), commands: ways.get(at) };
  });
}
