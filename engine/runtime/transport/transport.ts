import type { HelmCheck } from '../../actions/vocabulary';
import { byId } from '../../compiler/program/ids';
import type { SingleTest, Statement } from '../../compiler/program/rules';
import { bearingOf, type Movement } from '../../language/transport-words';
import type { Command } from '../command';
import type { Attempted, CompileContext, Effect, Game, Test, Thing, Tick, TransportHooks, World } from '../game';
import { compileCondition } from '../rules/conditions';
import { compileThing } from '../rules/values';
import { holderOf, playerOf } from '../scope';
import { createStream } from '../state/chance';
import { drift, receive, stepOpen } from './crossing';
import { halt, send, start } from './driving';
import { type Craft, distanceBetween, Fleet, isSameCell } from './fleet';
import { checkHelm, obey } from './helm';
import { helmOrders } from './orders';
import { describeView, sightingOf, sightingsOf } from './sight';
import { followRows, stepCompass, stepFlight, stepLine } from './stepping';

const STEPS: Partial<Record<Movement, (fleet: Fleet, world: World, craft: Craft) => void>> = {
  line: stepLine,
  compass: stepCompass,
  flight: stepFlight,
  open: stepOpen,
};

/** Vehicles, expanses and pushing, behind the hooks by which the rest of the runtime knows them. */
class Transport extends Fleet implements TransportHooks {
  private question(test: SingleTest): ((world: World, subject: Thing, craft?: Craft) => boolean) | undefined {
    switch (test.kind) {
      case 'under-way':
        return (world, _, craft) => world.is(craft?.underWay ?? -1);
      case 'in-irons':
        return (world, _, craft) => world.is(craft?.inIrons ?? -1);
      case 'is-at':
        return (world, { id }) => world.get(id) === test.room;
      case 'is-heading': {
        const wanted = test.direction ? bearingOf(test.direction) : test.degrees;
        return (world, _, craft) => !!craft && craft.heading >= 0 && world.get(craft.heading) === wanted;
      }
      case 'sails-are':
        return (world, _, craft) =>
          !!craft && craft.sails >= 0 && craft.vehicle.sails[world.get(craft.sails)] === test.setting;
      case 'sighted':
        return (world, subject) => {
          const band = sightingOf(this, world, playerOf(world), subject)?.band;
          return band !== undefined && (test.band === 'in sight' || test.band === band);
        };
      case 'is-within':
        return (world, subject) => {
          const spot = this.spotOf(world, subject);
          const mark =
            test.room === undefined
              ? { sea: spot?.sea, x: test.x ?? 0, y: test.y ?? 0 }
              : this.landmarks.get(world.thing(test.room));
          return !!spot && mark?.sea === spot.sea && distanceBetween(spot, mark) <= test.units;
        };
      default:
        return undefined;
    }
  }

  test(context: CompileContext, test: SingleTest): Test | undefined {
    const ask = this.question(test);
    if (!ask || !('subject' in test)) return undefined;
    const read = compileThing(context, test.subject);
    return (world, frame) => {
      const subject = read(world, frame);
      return subject !== undefined && ask(world, subject, this.crafts.get(subject));
    };
  }

  effect(statement: Statement): Effect | undefined {
    const { things } = this.game;
    if (statement.kind === 'trim') {
      const thing = byId(things, statement.entity);
      const slot = this.seas.get(thing)?.wind ?? this.crafts.get(thing)?.sails ?? -1;
      return (world) => world.set(slot, statement.value);
    }
    if (statement.kind !== 'drive' && statement.kind !== 'send') return undefined;
    const craft = this.crafts.get(byId(things, statement.vehicle));
    if (!craft || craft.underWay < 0) return () => undefined;
    if (statement.kind === 'send') {
      const { to = -1, x = 0, y = 0 } = statement;
      return (world) => send(this, world, craft, things[to] ?? { x, y });
    }
    // A flight cannot be stopped in the air.
    if (craft.vehicle.movement === 'flight') return () => undefined;
    return statement.verb === 'stop'
      ? (world) => halt(world, craft)
      : (world) => start(this, world, craft, statement.bearing);
  }

  bind(): Tick {
    const { game } = this;
    const crafts = [...this.crafts.values()].map((craft) => {
      const context = { game, name: `${craft.thing.name}.position` };
      return [craft, craft.vehicle.position.map(({ when }) => compileCondition(context, when))] as const;
    });
    const seas = [...this.seas.values()].map(
      (sea) => [sea, createStream(game.slots, `${sea.room.name}.drift`, sea.expanse.site)] as const,
    );
    return (world) => {
      for (const [craft, rows] of crafts) {
        if (world.is(game.ending)) return;
        if (world.is(craft.underWay)) STEPS[craft.vehicle.movement]?.(this, world, craft);
        else if (craft.vehicle.drive === 'state') followRows(this, world, craft, rows);
      }
      for (const [sea, roll] of seas) drift(this, world, sea, roll);
    };
  }

  vehicleAround(world: World, thing: Thing): Thing | undefined {
    return this.craftAround(world, thing)?.thing;
  }

  outsideOf(world: World, room: Thing): Thing | undefined {
    const craft = this.hosts.get(room);
    const outside = craft && !world.is(craft.underWay) ? holderOf(world, craft.thing) : undefined;
    return outside?.kind === 'room' ? outside : undefined;
  }

  check(check: HelmCheck, attempt: Attempted): boolean {
    return checkHelm(this, check, attempt);
  }

  obey(attempt: Attempted): void {
    obey(this, attempt);
  }

  bearingOf(world: World, vehicle: Thing): number {
    const heading = this.crafts.get(vehicle)?.heading ?? -1;
    return heading < 0 ? 0 : Math.max(0, world.get(heading));
  }

  receive(world: World, thing: Thing, to: Thing | undefined): Thing | undefined {
    return this.seas.size > 0 ? receive(this, world, thing, to) : to;
  }

  areApart(world: World, one: Thing, other: Thing): boolean {
    const from = this.seas.size > 0 ? this.spotOf(world, one) : undefined;
    const to = from && this.spotOf(world, other);
    return from !== undefined && to !== undefined && (from.sea !== to.sea || !isSameCell(from, to));
  }

  distantThings(world: World, viewer: Thing): Thing[] {
    return sightingsOf(this, world, viewer).map(({ thing }) => thing);
  }

  describeView(world: World, instrument?: Thing): void {
    describeView(this, world, instrument);
  }

  suggestions(world: World): Command[] {
    return helmOrders(this, world);
  }
}

/** A published game with nothing of the kind is built without this module. */
export function createTransport(game: Game): TransportHooks {
  return new Transport(game);
}

export function transportOf({ transport }: Game): Transport | undefined {
  return transport instanceof Transport ? transport : undefined;
}
