import type { Site } from '../program/ids';
import type { Slot } from '../runtime/state/slots';
import type { Space } from './space';
import { playPath } from './witness';

export interface Milestone {
  readonly label: string;
  readonly kind: 'thing' | 'state' | 'score' | 'win' | 'loss';
  readonly site: Site | undefined;
  /** The milestones that came first on every way found, less those that others imply. */
  readonly after: readonly number[];
  readonly commands: readonly string[] | undefined;
}

interface Candidate extends Omit<Milestone, 'after' | 'commands'> {
  readonly slot: Slot;
  readonly holds: (value: number) => boolean;
}

const MOST_MILESTONES = 80;
const MOST_STATES = 60_000;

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
      return [{ slot, site, kind: 'score', label: name.replace('score ', ''), holds: (value) => value === 1 }];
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
    return holds
      .slice(1)
      .map((word, at) => ({
        ...own,
        kind: 'state',
        label: kind === 'arc' ? `Finish ${holds[at]}` : `${thing?.name ?? 'story'} → ${word}`,
        holds: (value) => (kind === 'arc' ? value > at : value === at + 1),
      }));
  });
  return [...ends, ...others].slice(0, MOST_MILESTONES);
}

/** What depends on what, as far as a search has seen: A comes before B if every way found to B has been through A. */
export function puzzleGraph(space: Space, endings: readonly EndingSite[]): Milestone[] {
  const { table, parents, slice, options } = space;
  const candidates = candidatesOf(space, endings);
  const passed: bigint[] = [];
  const needs = new Map<number, { before: bigint; state: number }>();
  for (let state = 0; state < Math.min(table.count, MOST_STATES); state++) {
    const before = passed[parents.data[state]!] ?? 0n;
    let now = before;
    candidates.forEach(({ slot, holds }, at) => {
      if (!holds(table.valueOf(state, slot)!) || (before >> BigInt(at)) & 1n) return;
      now |= 1n << BigInt(at);
      // Of several gained in one turn, a score or an ending follows from the rest.
      const along =
        candidates[at]!.kind === 'state' || candidates[at]!.kind === 'thing'
          ? 0n
          : candidates.reduce(
              (mask, other, index) =>
                index !== at &&
                (other.kind === 'state' || other.kind === 'thing') &&
                other.holds(table.valueOf(state, other.slot)!)
                  ? mask | (1n << BigInt(index))
                  : mask,
              0n,
            );
      needs.set(at, {
        state: needs.get(at)?.state ?? state,
        before: (needs.get(at)?.before ?? -1n) & (before | along),
      });
    });
    passed.push(now);
  }
  const order = [...needs.keys()];
  const precedes = (first: number, second: number): boolean =>
    ((needs.get(second)!.before >> BigInt(first)) & 1n) === 1n;
  return order.map((at) => {
    const { label, kind, site } = candidates[at]!;
    const earlier = order.filter((other) => precedes(other, at) && candidates[other]!.kind !== 'score');
    const after = earlier
      .filter((other) => !earlier.some((between) => precedes(other, between)))
      .map((other) => order.indexOf(other));
    return {
      label,
      kind,
      site,
      after,
      commands: playPath(slice.game, options.seed, space.pathTo(needs.get(at)!.state))?.commands,
    };
  });
}
