import type { MessageKey } from '../../actions/messages';
import { bearingOf } from '../../language/transport-words';
import type { Test, Thing, World } from '../game';
import { sayMessage } from '../narration/phrases';
import { frameFor } from '../rules/frame';
import { here, holderOf, isWithin, moveThing, playerOf, roomOf } from '../scope';
import { barrierOn, meetBarrier, noticeMove, wayOf } from '../travel';
import { halt } from './driving';
import type { Craft, Fleet } from './fleet';
import { admitsVehicle, legsFrom } from './ways';

/** One turn of a vehicle that goes from room to room. */

export function isPlayerAboard(fleet: Fleet, world: World, { thing }: Craft): boolean {
  return isWithin(world, playerOf(world), thing) || fleet.hosts.get(here(world))?.thing === thing;
}

export function tellAboard(fleet: Fleet, world: World, craft: Craft, key: MessageKey, thing?: Thing): void {
  if (world.speaks && isPlayerAboard(fleet, world, craft)) sayMessage(world, key, { vehicle: craft.thing, thing });
}

export function stopShort(fleet: Fleet, world: World, craft: Craft): void {
  halt(world, craft);
  tellAboard(fleet, world, craft, 'going-vehicle-stopped');
}

/** As in Sharpee, a passenger is told of the arrival. The room is not described, and its rules for entering do not run. */
export function moveCraft(fleet: Fleet, world: World, craft: Craft, stop: Thing | undefined): void {
  const { thing: vehicle } = craft;
  const isAboard = isPlayerAboard(fleet, world, craft);
  const isLeaving = world.speaks && !isAboard && roomOf(world, vehicle) === here(world);
  moveThing(world, vehicle, stop, craft.vehicle.site);
  if (isLeaving) sayMessage(world, 'going-vehicle-departed', { vehicle });
  if (!stop) return;
  if (world.speaks && (isAboard || here(world) === stop)) sayMessage(world, 'going-vehicle-arrived', { vehicle, stop });
  if (here(world) === stop && world.game.program.arcs.length > 0) world.set(stop.visited, 1);
  noticeMove(world, vehicle);
}

/** Counts a turn off the wait, and says whether the step has come. */
export function isDue(world: World, { wait }: Craft): boolean {
  world.set(wait, Math.max(0, world.get(wait) - 1));
  return world.get(wait) === 0;
}

export function followRows(fleet: Fleet, world: World, craft: Craft, tests: readonly Test[]): void {
  const { thing, vehicle } = craft;
  const row = vehicle.position.find((_, at) => tests[at]?.(world, frameFor(world, thing)));
  if (row && row.stop !== world.get(thing.id)) moveCraft(fleet, world, craft, world.thing(row.stop));
}

export function stepLine(fleet: Fleet, world: World, craft: Craft): void {
  const { calls, pace } = craft.vehicle;
  const at = calls.indexOf(world.get(craft.thing.id));
  const next = at + (world.is(craft.returning) ? -1 : 1);
  const stop = at < 0 ? undefined : world.game.things[calls[next] ?? -1];
  if (!stop) return stopShort(fleet, world, craft);
  if (!isDue(world, craft)) return;
  if (next === 0 || next === calls.length - 1) halt(world, craft);
  else world.set(craft.wait, pace);
  moveCraft(fleet, world, craft, stop);
}

export function stepCompass(fleet: Fleet, world: World, craft: Craft): void {
  if (!isDue(world, craft)) return;
  const { thing, heading } = craft;
  const room = holderOf(world, thing);
  const leg = room && legsFrom(room).find(({ direction }) => bearingOf(direction) === world.get(heading));
  const way = leg && wayOf(world, thing, { action: '', direction: leg.direction });
  const barrier = barrierOn(world, thing, way);
  if (room && barrier && isPlayerAboard(fleet, world, craft)) meetBarrier(world, room, playerOf(world), barrier);
  if (!leg || !way?.to || barrier || (way.door && !world.is(way.door.open)) || !admitsVehicle(leg, thing))
    return stopShort(fleet, world, craft);
  world.set(craft.wait, craft.vehicle.pace);
  moveCraft(fleet, world, craft, way.to);
}

/** It leaves on the first turn, and is nowhere for the length of its pace. */
export function stepFlight(fleet: Fleet, world: World, craft: Craft): void {
  if (holderOf(world, craft.thing)) return moveCraft(fleet, world, craft, undefined);
  if (!isDue(world, craft)) return;
  const stop = world.game.things[craft.vehicle.calls[world.get(craft.course)] ?? -1];
  halt(world, craft);
  moveCraft(fleet, world, craft, stop);
}
