import { going } from '../actions/going';
import { pushing } from '../actions/pushing';
import type { Condition, TransportStatement, TransportTest } from '../compiler/program/rules';
import type { Thing } from '../runtime/game';
import type { Slot } from '../runtime/state/slots';
import type { Craft, Fleet, Sea } from '../runtime/transport/fleet';
import { transportOf } from '../runtime/transport/transport';
import { type Leg, legsFrom } from '../runtime/transport/ways';
import { type Context, contextFor, type StoryCause } from './cause';
import { anyValue, arrived, equals, event, type Fact, heldBy, tried } from './facts';
import type { Invariants } from './invariants';
import { legsOf, pushLegsIn, rangeOfCraft } from './routes';
import { needPresent, thingsOf } from './values';

/** The causes in vehicles, expanses and pushing. Each stands for all that the player's orders can bring about, too. */

/** Reads a condition. It is passed in, since conditions ask about vehicles in their turn. */
type Reader = (context: Context, condition: Condition | undefined) => void;

export const driven = ({ id }: Thing): Fact => event(`driven ${id}`);

function slotsOfCraft({ underWay, wait, returning, heading, course, sails, inIrons }: Craft): Slot[] {
  return [underWay, wait, returning, heading, course, sails, inIrons].filter((slot) => slot >= 0);
}

/** Where everything on the expanses is. */
function needSpots({ recorder }: Context, fleet: Fleet): void {
  for (const [thing, slots] of fleet.positions) {
    recorder.need(heldBy(thing, 'anywhere'), 'either');
    for (const slot of slots) recorder.need(anyValue(slot), 'either');
  }
}

function keep({ recorder }: Context, slots: readonly Slot[]): void {
  for (const fact of slots.filter((slot) => slot >= 0).map(anyValue)) {
    recorder.need(fact, 'either');
    recorder.make(fact);
  }
}

export function readTransportTest(context: Context, test: TransportTest): void {
  const fleet = transportOf(context.invariants.game);
  if (!fleet) return;
  if (test.kind === 'sighted' || test.kind === 'is-within') needSpots(context, fleet);
  for (const thing of thingsOf(context, test.subject)) {
    const [craft, room] = [fleet.crafts.get(thing), test.kind === 'is-at' && fleet.game.things[test.room]];
    if (room) context.recorder.need(heldBy(thing, room), context.polarity);
    else context.recorder.need(heldBy(thing, 'anywhere'), 'either');
    for (const slot of craft && !room ? slotsOfCraft(craft) : []) context.recorder.need(anyValue(slot), 'either');
  }
}

export function noteTransportStatement(context: Context, statement: TransportStatement): void {
  const { invariants, recorder } = context;
  const fleet = transportOf(invariants.game);
  const thing = invariants.game.things[statement.kind === 'trim' ? statement.entity : statement.vehicle];
  if (!fleet || !thing) return;
  const [craft, sea] = [fleet.crafts.get(thing), fleet.seas.get(thing)];
  if (sea) recorder.make(anyValue(sea.wind));
  if (!craft) return;
  keep(context, [...slotsOfCraft(craft), ...(fleet.positions.get(thing) ?? [])]);
  recorder.need(heldBy(thing, 'anywhere'), 'either');
  if (statement.kind === 'trim' || (statement.kind === 'drive' && statement.verb === 'stop')) return;
  recorder.make(driven(thing));
  if (craft.vehicle.movement === 'open') for (const room of fleet.seas.keys()) recorder.make(heldBy(thing, room));
}

function readLeg(context: Context, read: Reader, { room, direction, way }: Leg): void {
  const { recorder, invariants } = context;
  const inRoom = { ...context, it: [room] };
  read(inRoom, room.entity.exits.find((exit) => exit.direction === direction)?.while);
  for (const barrier of room.entity.barriers) if (barrier.direction === direction) read(inRoom, barrier.while);
  if (way.door) recorder.need(equals(way.door.open, 1), 'either');
  if (way.barriers.some(({ deadly }) => deadly)) recorder.make(anyValue(invariants.game.ending));
}

function notePlayersArrive({ invariants, recorder }: Context, rooms: readonly Thing[], action: string): void {
  for (const { visited } of rooms) recorder.make(equals(visited, 1));
  for (const player of invariants.players)
    for (const fact of [arrived(player), tried(action, player), tried(action)]) recorder.make(fact);
}

function noteCraft(context: Context, read: Reader, fleet: Fleet, craft: Craft): void {
  const { invariants, recorder } = context;
  const { thing, vehicle } = craft;
  const range = rangeOfCraft(invariants, craft);
  keep(context, [...slotsOfCraft(craft), ...(fleet.positions.get(thing) ?? [])]);
  needPresent(context, [thing]);
  recorder.need(heldBy(thing, 'anywhere'), 'either');
  recorder.need(driven(thing), 'either');
  for (const { when } of vehicle.position) read(context, when);
  for (const place of [...range, ...(vehicle.movement === 'flight' ? (['nowhere'] as const) : [])])
    recorder.make(heldBy(thing, place));
  for (const { visited } of range) recorder.make(equals(visited, 1));
  recorder.make(arrived(thing));
  if (vehicle.movement === 'streets') notePlayersArrive(context, range, going.name);
  const isSteered = legsOf(invariants, craft).length > 0 || vehicle.movement === 'compass';
  const rooms = vehicle.movement === 'open' ? [...fleet.seas.keys()] : invariants.rooms.filter(() => isSteered);
  for (const leg of rooms.flatMap(legsFrom)) readLeg(context, read, leg);
  if (vehicle.movement !== 'open') return;
  needSpots(context, fleet);
  for (const { wind } of fleet.seas.values()) recorder.need(anyValue(wind), 'either');
}

function noteSea(context: Context, fleet: Fleet, { room, drifted, expanse }: Sea): void {
  const { recorder } = context;
  keep(context, [drifted, ...[...fleet.positions.values()].flat()]);
  needSpots(context, fleet);
  for (const thing of fleet.game.things) {
    if (!thing.fixed && !thing.traits.floats) recorder.make(heldBy(thing, 'nowhere'));
    if (!thing.traits.floats || expanse.drift === undefined) continue;
    recorder.rolls.push(expanse.site);
    for (const fact of [heldBy(thing, 'anywhere'), arrived(thing)]) recorder.make(fact);
  }
  recorder.make({ kind: 'emptied', thing: room });
}

function notePushing(context: Context, read: Reader, thing: Thing, legs: readonly Leg[]): void {
  const { invariants, recorder } = context;
  const rooms = legs.flatMap(({ way }) => way.to ?? []);
  needPresent(context, [thing]);
  recorder.need(heldBy(thing, 'anywhere'), 'either');
  for (const leg of legs) readLeg(context, read, leg);
  for (const room of rooms) for (const mover of [thing, ...invariants.players]) recorder.make(heldBy(mover, room));
  notePlayersArrive(context, rooms, pushing.name);
}

export function causesOfTransport(invariants: Invariants, read: Reader): StoryCause[] {
  const fleet = transportOf(invariants.game);
  const cause = (owner: Thing, site: number, note: (context: Context) => void): StoryCause => {
    const context = contextFor(invariants, owner);
    note(context);
    return { kind: 'clock', rule: site, site, ...context.recorder.footprint };
  };
  if (!fleet) return [];
  return [
    ...[...fleet.crafts.values()]
      .filter(({ vehicle }) => vehicle.movement !== 'none')
      .map((craft) => cause(craft.thing, craft.vehicle.site, (context) => noteCraft(context, read, fleet, craft))),
    ...[...fleet.seas.values()].map((sea) =>
      cause(sea.room, sea.expanse.site, (context) => noteSea(context, fleet, sea)),
    ),
    ...[...pushLegsIn(invariants)].map(([thing, legs]) =>
      cause(thing, thing.traits.pushable?.site ?? thing.entity.site, (context) =>
        notePushing(context, read, thing, legs),
      ),
    ),
  ];
}
