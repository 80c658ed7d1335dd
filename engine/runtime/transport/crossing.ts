import { byId } from '../../compiler/program/ids';
import type { Cell } from '../../compiler/program/transport';
import { bearingOf, COMPASS } from '../../language/transport-words';
import type { Direction } from '../../language/words';
import type { Stream, Thing, World } from '../game';
import { sayMessage } from '../narration/phrases';
import { contentsOf, moveThing, playerOf } from '../scope';
import { barrierOn, meetBarrier, noticeMove } from '../travel';
import { paceUnderSail, settingOf, vectorOf } from './bearings';
import { halt, sideBeyond } from './driving';
import { cellAt, type Craft, type Fleet, isInside, isSameCell, NO_COURSE, type Sea, type Spot } from './fleet';
import { sightingOf } from './sight';
import { isDue, isPlayerAboard, moveCraft, stopShort, tellAboard } from './stepping';

/** One turn of what is out on an expanse. */

function thingOn(fleet: Fleet, world: World, sea: Sea, cell: Cell, fits: (thing: Thing) => boolean): Thing | undefined {
  return contentsOf(world, sea.room).find((thing) => {
    const spot = fits(thing) && fleet.spotOf(world, thing);
    return spot && isSameCell(spot, cell);
  });
}

/** Says whether the author has words for that side, which the player has then been told. */
export function meetSide(world: World, { room }: Sea, side: Direction): boolean {
  const barrier = barrierOn(world, room, room.ways.get(side));
  if (barrier) meetBarrier(world, room, playerOf(world), barrier);
  return barrier !== undefined;
}

/** Says whether the sails draw. It is in irons if not even the fullest would, which is told once. */
function catchWind(fleet: Fleet, world: World, craft: Craft, sea: Sea): boolean {
  const pace = paceUnderSail(world, craft, sea, settingOf(world, craft));
  const isInIrons = pace === 0 && paceUnderSail(world, craft, sea, Math.max(0, craft.vehicle.sails.length - 1)) === 0;
  if (isInIrons && !world.is(craft.inIrons)) tellAboard(fleet, world, craft, 'going-vehicle-in-irons');
  world.set(craft.inIrons, Number(isInIrons));
  if (pace === 0 || world.get(craft.wait) === 0) world.set(craft.wait, pace);
  return pace > 0;
}

/** A course is made diagonally until one axis is right, and is never overshot. */
function strideFrom(world: World, { vehicle, heading }: Craft, spot: Spot, course: Cell | undefined): Cell {
  const { stride, sailing } = vehicle;
  const toward = (gap: number): number => Math.sign(gap) * Math.min(Math.abs(gap), stride);
  if (course) return { x: toward(course.x - spot.x), y: toward(course.y - spot.y) };
  const { x, y } = vectorOf(world.get(heading), !sailing);
  return { x: x * stride, y: y * stride };
}

/** Says whether something on a cell has stopped the vehicle there, or short of it. */
function isStoppedAt(fleet: Fleet, world: World, craft: Craft, last: Spot, cell: Cell): boolean {
  const { sea } = last;
  const side = sideBeyond(last, cell);
  const landmark = fleet.landmarkAt(sea, cell);
  const flotsam = thingOn(
    fleet,
    world,
    sea,
    cell,
    ({ traits, entity }) => traits.floats !== undefined && !entity.vehicle,
  );
  if (!side && !landmark && !flotsam) return false;
  halt(world, craft);
  fleet.setPosition(world, craft.thing, side ? cellAt(last) : cell);
  if (landmark && !side) moveCraft(fleet, world, craft, landmark);
  else if (!side) tellAboard(fleet, world, craft, 'going-vehicle-alongside', flotsam);
  else if (isPlayerAboard(fleet, world, craft) && !meetSide(world, sea, side))
    tellAboard(fleet, world, craft, craft.vehicle.sailing ? 'going-sailing-edge' : 'going-expanse-edge');
  return true;
}

export function stepOpen(fleet: Fleet, world: World, craft: Craft): void {
  const spot = fleet.spotOf(world, craft.thing);
  if (!spot || world.get(craft.thing.id) !== spot.sea.room.id) return stopShort(fleet, world, craft);
  const { sea } = spot;
  // It waits for a player who has got out.
  if (thingOn(fleet, world, sea, spot, ({ id }) => id === world.player)) return;
  const [index, { width }] = [world.get(craft.course), sea.expanse];
  const course = index === NO_COURSE ? undefined : { x: index % width, y: Math.floor(index / width) };
  const isSailing = craft.vehicle.sailing !== undefined && !course;
  if ((isSailing && !catchWind(fleet, world, craft, sea)) || !isDue(world, craft)) return;
  const stride = strideFrom(world, craft, spot, course);
  const legs = Math.max(1, Math.ceil(Math.max(Math.abs(stride.x), Math.abs(stride.y))));
  let last = spot;
  for (let leg = 1; leg <= legs; leg++) {
    const next = { sea, x: spot.x + (stride.x * leg) / legs, y: spot.y + (stride.y * leg) / legs };
    if (!isSameCell(next, spot) && isStoppedAt(fleet, world, craft, last, cellAt(next))) return;
    last = next;
  }
  fleet.setPosition(world, craft.thing, isSailing ? last : cellAt(last));
  if (course && isSameCell(last, course)) stopShort(fleet, world, craft);
  else if (!isSailing) world.set(craft.wait, craft.vehicle.pace);
}

/** Each floating thing goes a cell at random, or washes up on a landmark. */
export function drift(fleet: Fleet, world: World, sea: Sea, roll: Stream): void {
  const afloat = contentsOf(world, sea.room).filter(({ traits, fixed }) => traits.floats && !fixed);
  if (sea.expanse.drift === undefined || afloat.length === 0) return;
  world.set(sea.drifted, (world.get(sea.drifted) + 1) % Math.max(1, sea.expanse.drift));
  for (const thing of world.get(sea.drifted) === 0 ? afloat : []) {
    const [spot, way] = [
      fleet.spotOf(world, thing),
      vectorOf(bearingOf(byId(COMPASS, roll(world, COMPASS.length))), true),
    ];
    const cell = spot && cellAt({ x: spot.x + way.x, y: spot.y + way.y });
    if (!cell || !isInside(sea.expanse, cell)) continue;
    if (world.speaks && sightingOf(fleet, world, playerOf(world), thing))
      sayMessage(world, 'expanse-drifts', { thing });
    const shore = fleet.landmarkAt(sea, cell);
    if (shore) moveThing(world, thing, shore, sea.expanse.site);
    else fleet.setPosition(world, thing, cell);
    noticeMove(world, thing);
  }
}

/** What comes onto an expanse takes the cell that it came from, or else the player's. What cannot float is lost. */
export function receive(fleet: Fleet, world: World, thing: Thing, to: Thing | undefined): Thing | undefined {
  const sea = to && fleet.seas.get(to);
  if (sea && !fleet.positions.has(thing)) {
    if (world.speaks && fleet.spotOf(world, playerOf(world))?.sea === sea) sayMessage(world, 'expanse-lost', { thing });
    return undefined;
  }
  const spots = sea ? [thing, playerOf(world)].map((one) => fleet.spotOf(world, one)) : [];
  fleet.setPosition(world, thing, spots.find((spot) => spot?.sea === sea) ?? { x: 0, y: 0 });
  return to;
}
