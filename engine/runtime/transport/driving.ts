import type { Cell } from '../../compiler/program/transport';
import { NO_BEARING } from '../../language/transport-words';
import type { Direction } from '../../language/words';
import type { Thing, World } from '../game';
import { moveThing } from '../scope';
import { vectorOf } from './bearings';
import { cellAt, type Craft, type Fleet, isInside, isSameCell, NO_COURSE, type Spot } from './fleet';

/** Starting, stopping and sending, whether a statement or the player does it. Each does nothing where it cannot. */

/** A ship keeps its bearing, for AHEAD. */
export function halt(world: World, { underWay, wait, course, inIrons, heading, vehicle }: Craft): void {
  for (const slot of [underWay, wait, inIrons]) world.set(slot, 0);
  world.set(course, NO_COURSE);
  if (!vehicle.sailing && !vehicle.commands.includes('naval')) world.set(heading, NO_BEARING);
}

/** The side that a cell lies beyond. */
export function sideBeyond({ sea: { expanse } }: Spot, cell: Cell): Direction | undefined {
  if (isInside(expanse, cell)) return undefined;
  if (cell.y < 0 || cell.y >= expanse.height) return cell.y < 0 ? 'south' : 'north';
  return cell.x < 0 ? 'west' : 'east';
}

/** The side that a vehicle on the very edge of its expanse would cross at once. */
export function sideAhead(spot: Spot, bearing: number): Direction | undefined {
  const [{ x, y }, way] = [cellAt(spot), vectorOf(bearing, true)];
  return sideBeyond(spot, cellAt({ x: x + way.x, y: y + way.y }));
}

function castOff(fleet: Fleet, world: World, craft: Craft, spot: Spot): void {
  moveThing(world, craft.thing, spot.sea.room, craft.vehicle.site);
  fleet.setPosition(world, craft.thing, spot);
  world.set(craft.underWay, 1);
  world.set(craft.inIrons, 0);
}

function startLine(world: World, { thing, vehicle, underWay, wait, returning }: Craft): void {
  const at = vehicle.calls.indexOf(world.get(thing.id));
  const isAtEnd = at === vehicle.calls.length - 1;
  if (world.is(underWay) || vehicle.calls.length < 2 || (isAtEnd && vehicle.isOneWay)) return;
  if (isAtEnd || at === 0) world.set(returning, Number(isAtEnd));
  world.set(underWay, 1);
  world.set(wait, vehicle.pace);
}

/** With no bearing, an open vehicle goes on the one that it has. */
export function start(fleet: Fleet, world: World, craft: Craft, given?: number): void {
  const { vehicle, heading, underWay, wait } = craft;
  if (vehicle.movement === 'line') return startLine(world, craft);
  const bearing = given ?? (vehicle.movement === 'open' ? world.get(heading) : NO_BEARING);
  if (heading < 0 || bearing === NO_BEARING) return;
  // To repeat an order must not begin its step again.
  const hasCourse = craft.course >= 0 && world.get(craft.course) !== NO_COURSE;
  if (world.is(underWay) && !hasCourse && world.get(heading) === bearing) return;
  if (vehicle.movement === 'open') {
    const spot = fleet.spotOf(world, craft.thing);
    if (!spot || bearing >= 360 || sideAhead(spot, bearing)) return;
    castOff(fleet, world, craft, spot);
  }
  world.set(heading, bearing);
  world.set(craft.course, NO_COURSE);
  world.set(underWay, 1);
  // Under sail the wind is read afresh as the next step begins.
  world.set(wait, vehicle.sailing ? 0 : vehicle.pace);
}

/** The cell that an open vehicle would make for. */
export function cellFor(fleet: Fleet, { sea }: Spot, destination: Thing | Cell): Cell | undefined {
  const landmark = 'id' in destination ? fleet.landmarks.get(destination) : { ...destination, sea };
  return landmark?.sea === sea && isInside(sea.expanse, landmark) ? landmark : undefined;
}

export function send(fleet: Fleet, world: World, craft: Craft, destination: Thing | Cell): void {
  const { vehicle, course, wait } = craft;
  if (vehicle.movement === 'flight') {
    const call = 'id' in destination ? vehicle.calls.indexOf(destination.id) : -1;
    if (call < 0) return;
    world.set(course, call);
    world.set(craft.underWay, 1);
  } else {
    const spot = vehicle.movement === 'open' ? fleet.spotOf(world, craft.thing) : undefined;
    const cell = spot && cellFor(fleet, spot, destination);
    if (!spot || !cell || isSameCell(spot, cell)) return;
    halt(world, craft);
    castOff(fleet, world, craft, { ...cellAt(spot), sea: spot.sea });
    world.set(course, cell.y * spot.sea.expanse.width + cell.x);
  }
  world.set(wait, vehicle.pace);
}
