import type { EndingKind } from './events';
import { ENDINGS, type World } from './game';
import { refillBudget } from './rules/budget';
import { stateOf } from './rules/values';
import { type ArcStatus, arcStatuses } from './schedule/arcs';
import { rungAt } from './schedule/meters';
import { here, holderOf } from './scope';
import type { Slot } from './state/slots';
import { nameOfValue } from './saves';
import { shownName } from './translated';

/** A world in words, for whatever shows it. */

export interface Status {
  readonly room: string;
  readonly roomId: number;
  readonly turn: number;
  readonly score: number;
  readonly maxScore: number;
  readonly rank: string | null;
  readonly ending: EndingKind | null;
}

export interface ThingStatus {
  readonly in?: string | null;
  readonly is: readonly string[];
  readonly state?: string;
}

export function statusOf(world: World): Status {
  const { game } = world;
  const [room, score] = [here(world), world.get(game.score)];
  const rank = game.program.ranks?.rungs[rungAt(game.program.ranks, score)]?.name ?? null;
  return {
    room: room.name,
    roomId: room.id,
    turn: world.get(game.turn),
    score,
    maxScore: game.maxScore,
    rank,
    ending: ENDINGS[world.get(game.ending) - 1] ?? null,
  };
}

/** With the room and the rank as a translation names them. Tests and saves go by `statusOf`. */
export function shownStatus(world: World): Status {
  const [status, { ranks }] = [statusOf(world), world.game.program];
  const rank = ranks?.rungs[rungAt(ranks, status.score)]?.shown ?? status.rank;
  return { ...status, room: shownName(here(world).entity), rank };
}

export function thingStatuses(world: World): [name: string, status: ThingStatus][] {
  return world.game.things
    .filter(({ id, kind }) => id !== world.player && kind !== 'region')
    .map((thing) => {
      const holder = holderOf(world, thing);
      const place =
        thing.kind === 'room' || thing.kind === 'door'
          ? {}
          : { in: holder?.id === world.player ? 'player' : (holder?.name ?? null) };
      return [
        thing.name,
        {
          ...place,
          is: (['open', 'locked', 'on', 'worn'] as const).filter((flag) => world.is(thing[flag])),
          state: stateOf(world, thing),
        },
      ];
    });
}

export function arcsOf(world: World): ArcStatus[] {
  for (const seat of world.seats ?? [world]) if (seat) refillBudget(seat);
  return arcStatuses(world);
}

export function describeSlot({ game }: World, slot: Slot, value: number): string {
  const descriptor = game.slots.describe(slot);
  if (descriptor.holds === 'flag') return value ? 'yes' : 'no';
  return String(nameOfValue(game, descriptor, value) ?? (descriptor.holds === 'entity' ? 'nowhere' : 'unset'));
}

/** Counted from the player's first command, whether or not the opening was a turn. */
export const turnsTaken = (world: World): number =>
  world.get(world.game.turn) - Number(world.game.program.conventions.openingTakesTurn);
