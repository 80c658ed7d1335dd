import { going } from '../../actions/going';
import { pushing } from '../../actions/pushing';
import type { Thing } from '../../runtime/game';
import type { Craft, Fleet } from '../../runtime/transport/fleet';
import { transportOf } from '../../runtime/transport/transport';
import { type Leg, legsFrom } from '../../runtime/transport/ways';
import { arrived, equals, subjectOf, tried } from '../facts';
import { legsOf, pushLegsIn, rangeOfCraft } from '../routes';
import { driven } from '../transport';
import { nameOf } from '../words';
import { all, any, either, type Formula, INTERLUDE, noted, require, type Script, set, type Step, TRUE } from './logic';
import type { Parts } from './parts';
import { barriersPassed, crossings, writtenWay } from './walks';

/** Steps for vehicles, expanses and pushing. Headings, paces and winds are not followed: a vehicle may go wherever it could. */

export function isAboard({ places }: Parts, thing: Thing): Formula {
  const { aboard = [], site } = thing.entity.vehicle ?? {};
  const outers = [thing, ...aboard.flatMap((id) => places.game.things[id] ?? [])];
  return noted(any(outers.map((outer) => places.within(places.player, outer))), () => ({
    needs: `the player to be aboard ${nameOf(places.game, thing)}`,
    site,
  }));
}

function passing(parts: Parts, mover: Thing, leg: Leg): Script {
  const { places, variables } = parts;
  const { room, direction, way } = leg;
  const isOpen = noted(way.door ? variables.test(equals(way.door.open, 1), true) : TRUE, () => ({
    needs: `${nameOf(places.game, way.door ?? room)} to be open`,
    site: way.site,
  }));
  const through = barriersPassed(parts, room, { direction });
  return [...require(places.directlyIn(mover, room)), ...through, ...require(isOpen)];
}

/** The action's rules may run, though the steps of stock actions do not show that it can succeed. */
function asked({ statements, places }: Parts, action: string): Script {
  return [...[tried(action), tried(action, places.player)].flatMap((fact) => statements.make(fact)), INTERLUDE];
}

function deadlySteps(parts: Parts, craft: Craft, rooms: readonly Thing[], doing: Step['doing']): Step[] {
  const { places, tests, statements } = parts;
  return rooms.flatMap(legsFrom).flatMap(({ room, direction }) =>
    writtenWay(room, { direction })
      .barriers.filter(({ kind }) => kind === 'deadly')
      .map(({ site, while: gate }) => {
        const needs = [
          isAboard(parts, craft.thing),
          room.entity.expanse ? TRUE : places.directlyIn(craft.thing, room),
          tests.ask(gate, { it: room }, true),
        ];
        return { doing, script: [...require(all(needs)), ...statements.end(site, false)] };
      }),
  );
}

function craftSteps(parts: Parts, fleet: Fleet, craft: Craft): Step[] {
  const { invariants, places, tests, statements } = parts;
  const { thing, vehicle } = craft;
  const { movement, site, position, commands } = vehicle;
  const name = nameOf(places.game, thing);
  const doing = (): string => `the travelling of ${name}`;
  const arriving = (to: Thing): Script => [...places.put(thing, to, site), ...statements.make(arrived(thing), site)];
  if (vehicle.drive === 'state')
    return position.map(({ when, stop }, at) => {
      const needs = position.slice(0, at).map((row) => tests.ask(row.when, { it: thing }, false));
      const to = places.game.things[stop] ?? thing;
      return { doing, script: [...require(all([...needs, tests.ask(when, { it: thing }, true)])), ...arriving(to)] };
    });
  const started = statements.event(String(subjectOf(driven(thing))));
  const order = {
    doing: () => `steering ${name}`,
    script: [...require(isAboard(parts, thing)), ...set(started, site)],
  };
  const byLegs = legsOf(invariants, craft).map((leg) => {
    const to = leg.way.to ?? leg.room;
    const driving = movement === 'streets' ? [...crossings(parts, leg.room, to), ...asked(parts, going.name)] : [];
    return [...passing(parts, thing, leg), ...arriving(to), ...driving];
  });
  const freely = [
    ...rangeOfCraft(invariants, craft).map(arriving),
    ...(movement === 'flight' ? [places.put(thing, 'nowhere', site)] : []),
  ];
  const isSteered = movement === 'compass' || movement === 'streets';
  const hazards = movement === 'open' ? [...fleet.seas.keys()] : invariants.rooms.filter(() => isSteered);
  return [
    ...(commands.length > 0 || movement === 'streets' ? [order] : []),
    ...(isSteered ? byLegs : freely).map((script) => ({ doing, script: [...require(started), ...script] })),
    ...deadlySteps(parts, craft, hazards, doing),
  ];
}

function seaSteps({ places, statements }: Parts, { seas }: Fleet): Step[] {
  return [...seas.values()].flatMap(({ room, expanse }) =>
    places.game.things.flatMap((thing) => {
      if (thing.kind === 'room' || thing.kind === 'region' || thing.kind === 'person' || thing.entity.vehicle)
        return [];
      const isThere = require(places.directlyIn(thing, room));
      const shores = expanse.landmarks.flatMap((landmark) => places.game.things[landmark.room] ?? []);
      const drifting = [
        ...either([[], ...shores.map((shore) => places.put(thing, shore, expanse.site))]),
        ...statements.make(arrived(thing), expanse.site),
      ];
      const script = thing.traits.floats ? drifting : places.put(thing, 'nowhere', expanse.site);
      return { doing: () => `the drift of ${nameOf(places.game, room)}`, script: [...isThere, ...script] };
    }),
  );
}

function pushSteps(parts: Parts): Step[] {
  const { invariants, places } = parts;
  return [...pushLegsIn(invariants)].flatMap(([thing, legs]) =>
    legs.map((leg) => {
      const to = leg.way.to ?? leg.room;
      const script = [
        ...require(places.directlyIn(places.player, leg.room)),
        ...passing(parts, thing, leg),
        ...places.put(thing, to, thing.traits.pushable?.site),
        ...places.put(places.player, to),
        ...crossings(parts, leg.room, to),
        ...asked(parts, pushing.name),
      ];
      return { doing: () => `pushing ${nameOf(places.game, thing)} ${leg.direction}`, script };
    }),
  );
}

export function transportSteps(parts: Parts): Step[] {
  const fleet = transportOf(parts.invariants.game);
  if (!fleet) return [];
  return [
    ...[...fleet.crafts.values()].flatMap((craft) => craftSteps(parts, fleet, craft)),
    ...seaSteps(parts, fleet),
    ...pushSteps(parts),
  ];
}
