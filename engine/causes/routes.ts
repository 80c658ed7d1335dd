import { remembering } from '../compiler/text/remembering';
import type { Thing, Way } from '../runtime/game';
import type { Craft } from '../runtime/transport/fleet';
import { transportOf } from '../runtime/transport/transport';
import { admitsPushing, admitsVehicle, type Leg, legsFrom } from '../runtime/transport/ways';
import type { Invariants } from './invariants';

/** Where walks, vehicles and pushed things can go, whatever the state of play. */

export interface Route {
  readonly room: Thing;
  readonly way: Way;
}

const legsIn = remembering(({ rooms }: Invariants): Leg[] => rooms.flatMap(legsFrom));

/** The exits that a steered vehicle can take. */
export function legsOf(invariants: Invariants, { thing, vehicle: { movement } }: Craft): Leg[] {
  if (movement !== 'compass' && movement !== 'streets') return [];
  return legsIn(invariants).filter((leg) => admitsVehicle(leg, thing));
}

/** Each thing that can be pushed to another room, with the exits that it can take. */
export const pushLegsIn: (invariants: Invariants) => ReadonlyMap<Thing, Leg[]> = remembering(
  (invariants: Invariants) => {
    const pushable = invariants.game.transport ? invariants.game.things.filter(({ traits }) => traits.pushable) : [];
    const all = pushable.map(
      (thing) => [thing, legsIn(invariants).filter((leg) => admitsPushing(leg, thing))] as const,
    );
    return new Map(all.filter(([, legs]) => legs.length > 0));
  },
);

/** The rooms that a vehicle can bring itself to. An open one may have been moved to any expanse. */
export function rangeOfCraft(invariants: Invariants, craft: Craft): Thing[] {
  const { game } = invariants;
  const { movement, calls, position } = craft.vehicle;
  const fleet = transportOf(game);
  const afloat = movement === 'open' && fleet ? [...fleet.seas.keys(), ...fleet.landmarks.keys()] : [];
  const listed = [...calls, ...position.map(({ stop }) => stop)].flatMap((id) => game.things[id] ?? []);
  return [...new Set([...afloat, ...listed, ...legsOf(invariants, craft).flatMap(({ way }) => way.to ?? [])])];
}

/** The rooms that a way can end in. One to the outside ends wherever its vehicle is. */
export function endsOf(invariants: Invariants, { room, way }: Route): readonly Thing[] {
  if (!way.isOutside) return way.to ? [way.to] : [];
  const craft = transportOf(invariants.game)?.hosts.get(room);
  return craft ? (berthsOf(invariants, craft.thing) ?? invariants.rooms) : [];
}

/** The rooms that a vehicle can stand in, where nothing but its own travelling moves it. */
export function berthsOf(invariants: Invariants, thing: Thing): Thing[] | undefined {
  const [craft, start] = [transportOf(invariants.game)?.crafts.get(thing), invariants.declaredHolder(thing)];
  if (!craft || invariants.mayBeMoved(thing) || invariants.mayBeCarried(thing) || pushLegsIn(invariants).has(thing))
    return undefined;
  return start && start.kind !== 'room'
    ? undefined
    : [...new Set([...rangeOfCraft(invariants, craft), start ?? []].flat())];
}
