import { SIGHT_BANDS } from '../../language/transport-words';
import type { Thing, World } from '../game';
import { sayMessage } from '../narration/phrases';
import { contentsOf, playerOf, roomOf } from '../scope';
import { pointBetween } from './bearings';
import { distanceBetween, type Fleet, isSameCell, type Spot } from './fleet';

/** What is seen across an expanse. */

export interface Sighting {
  readonly thing: Thing;
  readonly distance: number;
  readonly band: (typeof SIGHT_BANDS)[number];
  /** Nothing for what is on the viewer's own cell. */
  readonly direction: string | undefined;
}

/** From an open vehicle it is the vehicle's sight, and beside one too. From a landmark it is the room's. */
function nakedSight(fleet: Fleet, world: World, viewer: Thing, spot: Spot): number {
  const craft = fleet.craftAround(world, viewer);
  if (craft?.vehicle.movement === 'open') return craft.thing.entity.sight ?? 0;
  const room = roomOf(world, viewer);
  if (room !== spot.sea.room) return room?.entity.sight ?? 0;
  const beside = [...fleet.crafts.keys()].filter((thing) =>
    isSameCell(fleet.spotOf(world, thing) ?? { x: -1, y: -1 }, spot),
  );
  return Math.max(0, ...beside.map(({ entity }) => entity.sight ?? 0));
}

export function sightingOf(
  fleet: Fleet,
  world: World,
  viewer: Thing,
  thing: Thing,
  instrument?: Thing,
): Sighting | undefined {
  const [from, to] = [fleet.spotOf(world, viewer), fleet.spotOf(world, thing)];
  if (!from || to?.sea !== from.sea) return undefined;
  const reach = instrument?.entity.sight ?? nakedSight(fleet, world, viewer, from);
  const sight = Math.min(reach, from.sea.expanse.visibility ?? Infinity);
  const [distance, isHere] = [distanceBetween(from, to), isSameCell(from, to)];
  if (distance > sight || (isHere && thing.kind === 'room')) return undefined;
  const band = SIGHT_BANDS.find((_, third) => distance * 3 <= sight * (third + 1)) ?? 'on the horizon';
  return { thing, distance, band, direction: isHere ? undefined : pointBetween(from, to) };
}

/** All that is in sight on other cells, nearest first. */
export function sightingsOf(fleet: Fleet, world: World, viewer: Thing, instrument?: Thing): Sighting[] {
  const sea = fleet.spotOf(world, viewer)?.sea;
  if (!sea) return [];
  return [...fleet.landmarks.keys(), ...contentsOf(world, sea.room)]
    .flatMap((thing) => (world.is(thing.concealed) ? [] : (sightingOf(fleet, world, viewer, thing, instrument) ?? [])))
    .filter(({ direction }) => direction !== undefined)
    .sort((a, b) => a.distance - b.distance);
}

export function describeView(fleet: Fleet, world: World, instrument?: Thing): void {
  const sightings = sightingsOf(fleet, world, playerOf(world), instrument);
  for (const { thing, band, direction } of sightings) sayMessage(world, 'expanse-sighting', { thing, band, direction });
  if (instrument && sightings.length === 0) sayMessage(world, 'expanse-nothing-in-sight', {});
}
