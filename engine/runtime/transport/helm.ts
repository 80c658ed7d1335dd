import { settingCourse } from '../../actions/setting-course';
import type { HelmOrder } from '../../actions/steering';
import type { HelmCheck } from '../../actions/vocabulary';
import type { Cell } from '../../compiler/program/transport';
import { foldTopic } from '../../compiler/text/names';
import { bearingOf, type CommandSet, NO_BEARING } from '../../language/transport-words';
import type { Command } from '../command';
import type { Attempted, Thing, World } from '../game';
import { holderOf, roomOf } from '../scope';
import { offWind, paceUnderSail, settingOf, turned } from './bearings';
import { meetSide } from './crossing';
import { cellFor, halt, send, sideAhead, start } from './driving';
import { type Craft, type Fleet, isSameCell, NO_COURSE } from './fleet';
import { admitsPushing, admitsVehicle, type Leg } from './ways';

/** The player's orders to a vehicle: whether it can obey, and what it then does. */

interface Order extends Attempted {
  readonly fleet: Fleet;
  readonly craft: Craft;
}

const orderIn = ({ order }: Command): HelmOrder | undefined => order as HelmOrder | undefined;
const SIDES: Partial<Record<HelmOrder, number>> = {
  port: -1,
  starboard: 1,
  'hard to port': -1,
  'hard to starboard': 1,
};
const CANVAS: Partial<Record<HelmOrder, number>> = { 'make sail': 1, 'shorten sail': -1, 'furl sails': -Infinity };

const headingOf = ({ world, craft }: Order): number => Math.max(0, world.get(craft.heading));

function degreesIn(command: Command): number | undefined {
  if (orderIn(command)?.startsWith('hard')) return 90;
  const [, degrees] = /^(\d{1,3})(?: degrees?)?$/.exec(command.text ?? '') ?? [];
  return degrees === undefined ? undefined : Number(degrees);
}

function windOf({ fleet, world, craft }: Order): number {
  const sea = craft.vehicle.sailing && fleet.spotOf(world, craft.thing)?.sea;
  return sea ? world.get(sea.wind) : NO_BEARING;
}

/** The places that a vehicle can be told to make for, by name. */
export function callsOf(fleet: Fleet, world: World, { thing, vehicle }: Craft): Thing[] {
  const landmarks = vehicle.movement === 'open' ? fleet.spotOf(world, thing)?.sea.expanse.landmarks : undefined;
  return (landmarks?.map(({ room }) => room) ?? vehicle.calls).map((id) => world.thing(id));
}

function courseIn({ fleet, world, craft, command }: Order): Thing | Cell | undefined {
  const [text, { commands }] = [foldTopic(command.text ?? ''), craft.vehicle];
  const [, x, y] = /^(\d+)[ ,]+(\d+)$/.exec(command.text ?? '') ?? [];
  const spot = commands.includes('coordinates') ? fleet.spotOf(world, craft.thing) : undefined;
  if (x && y) return spot && cellFor(fleet, spot, { x: Number(x), y: Number(y) });
  const calls = commands.includes('destinations') ? callsOf(fleet, world, craft) : [];
  const namesOf = ({ name, entity }: Thing): string[] => [name, ...entity.aliases].map(foldTopic);
  const partly = calls.filter((call) => namesOf(call).some((name) => ` ${name} `.includes(` ${text} `)));
  return calls.find((call) => namesOf(call).includes(text)) ?? (partly.length === 1 ? partly[0] : undefined);
}

function takesOrder({ command, craft: { vehicle, sails } }: Order): boolean {
  const has = (...sets: CommandSet[]): boolean => sets.some((set) => vehicle.commands.includes(set));
  const order = orderIn(command);
  if (command.action === settingCourse.name) return has('destinations', 'coordinates');
  if (!order || order === 'heave to')
    return (
      has('compass', 'naval') ||
      (order !== undefined && has('destinations', 'coordinates') && vehicle.movement === 'open')
    );
  return has('naval') && vehicle.movement === 'open' && (CANVAS[order] === undefined || sails >= 0);
}

/** The heading on which an order gets the vehicle under way. */
function bearingOrdered(order: Order): number | undefined {
  const { direction } = order.command;
  if (direction) return bearingOf(direction);
  return orderIn(order.command) === 'ahead' ? headingOf(order) : undefined;
}

function settingOrdered({ world, craft, command }: Order): number | undefined {
  const change = CANVAS[orderIn(command) ?? 'ahead'];
  return change && Math.max(0, Math.min(craft.vehicle.sails.length - 1, settingOf(world, craft) + change));
}

function legOf({ world, actor, command: { direction }, way }: Attempted): Leg | undefined {
  const room = roomOf(world, actor);
  return room && direction && way && { room, direction, way };
}

const isSeatedIn = ({ world, actor, craft }: Order): boolean => holderOf(world, actor) === craft.thing;

const CHECKS: Readonly<Record<Exclude<HelmCheck, 'takes-pushing'>, (order: Order) => boolean>> = {
  'takes-order': takesOrder,
  'under-way': ({ world, craft }) => world.is(craft.underWay),
  'has-way': (order) => {
    const [bearing, { fleet, world, craft }] = [bearingOrdered(order), order];
    if (bearing === undefined) return orderIn(order.command) !== undefined;
    // Up and down are no headings, unless a way leads there.
    if (craft.vehicle.movement === 'compass') return bearing < 360 || order.way?.to !== undefined;
    return craft.heading >= 0 && bearing < 360 && !!fleet.spotOf(world, craft.thing);
  },
  'has-angle': ({ command }) => SIDES[orderIn(command) ?? 'ahead'] === undefined || degreesIn(command) !== undefined,
  'has-wind': (order) => windOf(order) !== NO_BEARING,
  'has-other-tack': (order) => offWind(headingOf(order), windOf(order)) % 180 !== 0,
  'has-canvas': (order) => settingOrdered(order) !== settingOf(order.world, order.craft),
  'lacks-sail': ({ fleet, world, craft }) => {
    const sea =
      world.is(craft.underWay) && world.get(craft.course) === NO_COURSE && fleet.spotOf(world, craft.thing)?.sea;
    const paceAt = (setting: number): number => (sea ? paceUnderSail(world, craft, sea, setting) : 0);
    return paceAt(settingOf(world, craft)) === 0 && paceAt(craft.vehicle.sails.length - 1) > 0;
  },
  'meets-edge': (order) => {
    const [bearing, { fleet, world, craft }] = [bearingOrdered(order), order];
    const spot = craft.vehicle.movement === 'open' && fleet.spotOf(world, craft.thing);
    const side = spot && bearing !== undefined ? sideAhead(spot, bearing) : undefined;
    // A side with a line of the author's speaks for itself, once the order is given.
    return !!spot && side !== undefined && !spot.sea.room.ways.has(side);
  },
  'knows-course': (order) => courseIn(order) !== undefined,
  'is-elsewhere': (order) => {
    const [course, { fleet, world, craft }] = [courseIn(order), order];
    if (!course || 'id' in course) return course !== holderOf(world, craft.thing);
    return !isSameCell(fleet.spotOf(world, craft.thing) ?? course, course);
  },
  steers: (order) =>
    isSeatedIn(order) &&
    order.craft.heading >= 0 &&
    order.command.direction !== undefined &&
    order.craft.vehicle.commands.includes('compass'),
  drives: (order) =>
    isSeatedIn(order) && order.craft.vehicle.movement === 'streets' && order.craft.vehicle.drive === 'player',
  admits: (order) => {
    const leg = legOf(order);
    return leg !== undefined && admitsVehicle(leg, order.craft.thing);
  },
  'is-away': ({ way }) => way?.isOutside === true && !way.to,
};

function orderOf(fleet: Fleet, { world, actor, command, way }: Attempted): Order | undefined {
  const craft = fleet.craftAround(world, actor);
  return craft && { fleet, craft, world, actor, command, way };
}

function takesPushing(attempt: Attempted): boolean {
  const { world, actor, command } = attempt;
  const [leg, thing] = [legOf(attempt), world.game.things[command.noun ?? -1]];
  if (!leg || !thing || actor.id !== world.player) return false;
  return (
    [actor, thing].every((one) => holderOf(world, one) === leg.room) &&
    !world.is(thing.tied) &&
    !world.is(thing.attached) &&
    admitsPushing(leg, thing)
  );
}

export function checkHelm(fleet: Fleet, check: HelmCheck, attempt: Attempted): boolean {
  if (check === 'takes-pushing') return takesPushing(attempt);
  const order = orderOf(fleet, attempt);
  return order !== undefined && CHECKS[check](order);
}

function turnTo({ world, craft }: Order, bearing: number): void {
  world.set(craft.heading, bearing);
  world.set(craft.course, NO_COURSE);
}

function steer(order: Order, bearing: number): void {
  const { fleet, world, craft } = order;
  const spot = craft.vehicle.movement === 'open' ? fleet.spotOf(world, craft.thing) : undefined;
  const side = spot && sideAhead(spot, bearing);
  if (spot && side) meetSide(world, spot.sea, side);
  else start(fleet, world, craft, bearing);
}

export function obey(fleet: Fleet, attempt: Attempted): void {
  const order = orderOf(fleet, attempt);
  if (!order) return;
  const { world, craft, command } = order;
  const [bearing, setting, word] = [bearingOrdered(order), settingOrdered(order), orderIn(command)];
  const course = command.action === settingCourse.name && courseIn(order);
  if (course) send(fleet, world, craft, course);
  else if (bearing !== undefined) steer(order, bearing);
  else if (setting !== undefined) world.set(craft.sails, setting);
  else if (word === 'come about') turnTo(order, turned(windOf(order), -offWind(headingOf(order), windOf(order))));
  else if (word && SIDES[word]) turnTo(order, turned(headingOf(order), SIDES[word] * (degreesIn(command) ?? 0)));
  else halt(world, craft);
}
