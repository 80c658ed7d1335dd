import type { EntityId, Site } from '../compiler/program/ids';
import { HANDS } from '../language/limits';
import { frameFor } from './rules/frame';
import type { Slot } from './state/slots';
import { NOWHERE } from './state/state';
import type { Thing, World } from './game';

/** Where things are, and what can be seen and reached. */

export function playerOf(world: World): Thing {
  return world.thing(world.player);
}

export function holderOf(world: World, thing: Thing): Thing | undefined {
  const id = world.get(thing.id);
  return id < 0 ? undefined : world.game.things[id];
}

/** Nothing for a door, a region, or what is out of play. */
export function roomOf(world: World, thing: Thing): Thing | undefined {
  let at: Thing | undefined = thing;
  while (at && at.kind !== 'room') at = holderOf(world, at);
  return at;
}

/** The player's room, or else the outermost thing that holds them. */
export function here(world: World): Thing {
  let at = playerOf(world);
  for (let outer = holderOf(world, at); outer; outer = holderOf(world, at)) at = outer;
  return at;
}

export function contentsOf(world: World, holder: Thing): Thing[] {
  const contents: Thing[] = [];
  for (let id = world.first(holder.id); id >= 0; id = world.next(id)) contents.push(world.thing(id));
  return contents;
}

export function isWithin(world: World, thing: Thing, outer: Thing): boolean {
  if (outer.kind === 'region') return (roomOf(world, thing) ?? thing).regions.includes(outer);
  for (let id = world.get(thing.id); id >= 0; id = world.get(id)) if (id === outer.id) return true;
  return false;
}

/** A region is present in its rooms, and a door on both of its sides. */
export function isPresent(world: World, thing: Thing, room: Thing = here(world)): boolean {
  if (thing.kind === 'region') return room.regions.includes(thing);
  if (room.entity.expanse && world.game.transport?.areApart(world, playerOf(world), thing)) return false;
  return roomOf(world, thing) === room || room.fixtures.includes(thing);
}

export function isShut(world: World, thing: Thing): boolean {
  return thing.open >= 0 && thing.kind !== 'supporter' && !world.is(thing.open);
}

export function isFull(world: World, holder: Thing): boolean {
  const most = holder.entity.capacity ?? (holder.id === world.player ? HANDS : Infinity);
  return most < Infinity && contentsOf(world, holder).filter(({ worn }) => !world.is(worn)).length >= most;
}

export function hidingSlot(world: World, person: Thing): Slot {
  return person.id === world.player ? world.game.hiding : person.hidden;
}

function hidesContents(world: World, thing: Thing): boolean {
  return isShut(world, thing) && !thing.traits.transparent;
}

export function isLit(world: World, thing: Thing): boolean {
  if (thing.burning >= 0)
    return world.is(thing.burning) && (thing.traits.flammable !== undefined || !world.is(thing.broken));
  return thing.traits['light-source'] !== undefined && (thing.on < 0 || world.is(thing.on)) && !world.is(thing.broken);
}

/**
 * The thing after `id` in a walk through all that `top` holds, each holder before its contents. Play can nest things
 * to any depth, so the walk keeps no stack.
 */
function nextWithin(world: World, top: Thing, id: EntityId, looksInside: boolean): EntityId {
  if (looksInside && world.first(id) >= 0) return world.first(id);
  let at = id;
  while (at !== top.id && world.next(at) < 0) at = world.get(at);
  return at === top.id ? NOWHERE : world.next(at);
}

export function allWithin(world: World, holder: Thing): Thing[] {
  const found: Thing[] = [];
  for (let id = world.first(holder.id); id >= 0; id = nextWithin(world, holder, id, true)) found.push(world.thing(id));
  return found;
}

function holdsLight(world: World, holder: Thing): boolean {
  for (let id = world.first(holder.id); id >= 0;) {
    const thing = world.thing(id);
    if (isLit(world, thing)) return true;
    id = nextWithin(world, holder, id, !hidesContents(world, thing));
  }
  return false;
}

export function isDark(world: World, room: Thing): boolean {
  return room.needsLight !== undefined && room.needsLight(world, frameFor(world, room)) && !holdsLight(world, room);
}

export function isBlind(world: World, viewer: Thing, room: Thing): boolean {
  return (
    isDark(world, room) &&
    !viewer.traits['night-vision'] &&
    !contentsOf(world, viewer).some((thing) => thing.traits['night-vision'] && world.is(thing.worn))
  );
}

function gather(world: World, holder: Thing, found: Thing[]): void {
  for (let id = world.first(holder.id); id >= 0;) {
    const thing = world.thing(id);
    const isSeen = !world.is(thing.concealed);
    if (isSeen) found.push(thing);
    id = nextWithin(world, holder, id, isSeen && !hidesContents(world, thing));
  }
}

/** The room, or the closed container that shuts the viewer in. */
export function surroundings(world: World, viewer: Thing): Thing {
  let at = viewer;
  for (
    let outer = holderOf(world, at);
    outer && (at === viewer || !hidesContents(world, at));
    outer = holderOf(world, at)
  )
    at = outer;
  return at;
}

/** What a viewer can refer to. In the dark that is only what they carry, and what they are in. */
export function inScope(world: World, viewer: Thing): Thing[] {
  const around = surroundings(world, viewer);
  const found = [around];
  if (isBlind(world, viewer, around)) {
    for (let at: Thing | undefined = viewer; at && at !== around; at = holderOf(world, at)) found.push(at);
    gather(world, viewer, found);
    return found;
  }
  gather(world, around, found);
  for (const fixture of around.fixtures)
    if (!world.is(fixture.concealed) && !found.includes(fixture)) found.push(fixture);
  const { transport } = world.game;
  if (!transport) return found;
  const near = around.entity.expanse ? found.filter((thing) => !transport.areApart(world, viewer, thing)) : found;
  return [...near, ...transport.distantThings(world, viewer)];
}

/** For something in scope: whether glass or another person's hands are in the way. */
export function canTouch(world: World, actor: Thing, thing: Thing): boolean {
  if (world.game.transport?.areApart(world, actor, thing)) return false;
  for (
    let outer = holderOf(world, thing);
    outer && outer !== actor && outer.kind !== 'room';
    outer = holderOf(world, outer)
  ) {
    if (
      outer.kind === 'person' ? !outer.traits['open-inventory'] : isShut(world, outer) && !isWithin(world, actor, outer)
    )
      return false;
  }
  return true;
}

/** What would fall out of a holder that was turned over. */
export function looseContents(world: World, holder: Thing): Thing[] {
  return contentsOf(world, holder).filter(
    ({ fixed, concealed, attached, tied, unpaid }) =>
      !fixed && ![concealed, attached, tied, unpaid].some((slot) => world.is(slot)),
  );
}

/** Clothes and knots come off whenever they change hands. */
export function moveThing(world: World, thing: Thing, holder: Thing | undefined, site?: Site): void {
  const from = world.get(thing.id);
  if (from === (holder?.id ?? NOWHERE)) return;
  const to = world.game.transport ? world.game.transport.receive(world, thing, holder) : holder;
  world.set(thing.worn, 0);
  world.set(thing.tied, 0);
  world.set(thing.id, to?.id ?? NOWHERE);
  if (world.speaks) world.tell({ kind: 'move', site, entity: thing.id, from: from < 0 ? undefined : from, to: to?.id });
}
