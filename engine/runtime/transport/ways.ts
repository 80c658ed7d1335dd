import type { Admission } from '../../compiler/program/transport';
import type { Direction } from '../../language/words';
import type { Thing, Way } from '../game';

/** Which ways a steered vehicle, or a pushed thing, may take. None of it changes in play. */

/** A way out of a room by a direction. */
export interface Leg {
  readonly room: Thing;
  readonly direction: Direction;
  readonly way: Way;
}

function admissionsOn({ room, direction, way: { to, isOutside } }: Leg): Admission[] {
  if (!to || isOutside) return [];
  const exit = room.entity.exits.find((one) => one.direction === direction);
  return [exit, to.entity, ...to.regions.map(({ entity }) => entity)].flatMap((owner) => owner?.admits ?? []);
}

export function admitsVehicle(leg: Leg, vehicle: Thing): boolean {
  return admissionsOn(leg).some(({ vehicles }) => vehicles.includes(vehicle.id));
}

export function admitsPushing(leg: Leg, { entity, traits }: Thing): boolean {
  const { room, way } = leg;
  const isListed = entity.pushRoutes?.some(({ from, to }) => from === room.id && to === way.to?.id) ?? false;
  return traits.pushable !== undefined && (isListed || admissionsOn(leg).some(({ pushing }) => pushing));
}

export function legsFrom(room: Thing): Leg[] {
  return [...room.ways].map(([direction, way]) => ({ room, direction, way }));
}
