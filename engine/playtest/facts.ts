import { byId, type Site } from '../compiler/program/ids';
import type { Game, World } from '../runtime/game';
import type { Slot } from '../runtime/state/slots';
import { describeSlot } from '../runtime/status';
import { isMindSlot } from './minds';

/** The slots of a world, as a designer reads them. */

/** Rooms, regions and doors never move, so their places say nothing. A mind's slots are put in words by `minds.ts`. */
export function isFact(game: Game, slot: Slot): boolean {
  const { slots, things } = game;
  const { role, kind, entity } = slots.describe(slot);
  if (role !== 'world' || isMindSlot(game, slot)) return false;
  return kind !== 'place' || !['room', 'region', 'door'].includes(byId(things, entity ?? slot).kind);
}

export function factName({ slots }: Game, slot: Slot): string {
  return slots.describe(slot).name.replace('.', ' · ');
}

export function factSite({ slots, things }: Game, slot: Slot): Site | undefined {
  const { site, entity } = slots.describe(slot);
  return site ?? things[entity ?? -1]?.entity.site;
}

/** An arc's slot holds a chapter, which a designer knows by its title. */
export function valueShown(world: World, slot: Slot, value: number): string {
  const { kind, site } = world.game.slots.describe(slot);
  const arc = kind === 'arc' ? world.game.program.arcs.find((one) => one.site === site) : undefined;
  return arc?.chapters[value]?.title ?? describeSlot(world, slot, value);
}
