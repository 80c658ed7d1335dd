import { going } from '../../actions/going';
import { pushing } from '../../actions/pushing';
import { settingCourse } from '../../actions/setting-course';
import { type HelmOrder, steering } from '../../actions/steering';
import { COMPASS } from '../../language/transport-words';
import type { Command } from '../command';
import type { World } from '../game';
import { contentsOf, holderOf, playerOf } from '../scope';
import type { Craft, Fleet } from './fleet';
import { callsOf } from './helm';
import { admitsPushing, admitsVehicle, legsFrom } from './ways';

/** The commands for vehicles and pushing that are worth giving where the player is. */

const order = (word: HelmOrder): Command => ({ action: steering.name, order: word });

function headings(world: World, { thing, vehicle }: Craft): Command[] {
  const room = holderOf(world, thing);
  const action = vehicle.movement === 'streets' ? going.name : steering.name;
  if (vehicle.movement === 'open') return COMPASS.map((direction) => ({ action, direction }));
  // A heading that leads nowhere stops a compass vehicle too, but no sooner than HEAVE TO.
  const legs = room && vehicle.movement !== 'flight' ? legsFrom(room) : [];
  return legs
    .filter((leg) => admitsVehicle(leg, thing) || leg.way.barriers.length > 0)
    .map(({ direction }) => ({ action, direction }));
}

/** All but turns by degrees and courses by coordinates, which are too many. */
export function helmOrders(fleet: Fleet, world: World): Command[] {
  const craft = fleet.craftAround(world, playerOf(world));
  if (!craft || craft.vehicle.commands.length === 0) return [];
  const { commands } = craft.vehicle;
  const [isNaval, isUnderWay] = [commands.includes('naval'), world.is(craft.underWay)];
  const calls = commands.includes('destinations') && !isUnderWay ? callsOf(fleet, world, craft) : [];
  return [
    ...calls
      .filter((call) => call !== holderOf(world, craft.thing))
      .map(({ name }) => ({ action: settingCourse.name, text: name.toLowerCase() })),
    ...(isNaval && craft.sails >= 0 ? (['make sail', 'shorten sail'] as const).map(order) : []),
    ...(isUnderWay ? [order('heave to')] : []),
    ...(isNaval || commands.includes('compass') ? headings(world, craft) : []),
  ];
}

export function pushes(world: World): Command[] {
  const room = holderOf(world, playerOf(world));
  if (room?.kind !== 'room') return [];
  return contentsOf(world, room)
    .filter(({ traits }) => traits.pushable)
    .flatMap((thing) =>
      legsFrom(room)
        .filter((leg) => admitsPushing(leg, thing))
        .map(({ direction }) => ({ action: pushing.name, noun: thing.id, direction })),
    );
}
