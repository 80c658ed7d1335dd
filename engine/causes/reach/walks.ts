import type { Barrier } from '../../compiler/program/entity';
import type { Condition } from '../../compiler/program/rules';
import { capitalize } from '../../compiler/text/names';
import type { Command } from '../../runtime/command';
import type { Thing } from '../../runtime/game';
import { transportOf } from '../../runtime/transport/transport';
import { endsOf, type Route } from '../routes';
import { nameOf } from '../words';
import { type Atom, either, FALSE, INTERLUDE, noted, require, type Script, set } from './logic';
import type { Parts } from './parts';

/** What stands in a way, and what comes of taking it. */

export function writtenWay(
  { entity }: Thing,
  { direction, passage }: Pick<Command, 'direction' | 'passage'>,
): { gate: Condition | undefined; barriers: readonly Barrier[] } {
  const own = passage === undefined ? undefined : entity.passages?.[passage];
  if (own) return { gate: own.while, barriers: own.barriers };
  return {
    gate: entity.exits.find((exit) => exit.direction === direction)?.while,
    barriers: entity.barriers.filter((barrier) => barrier.direction === direction),
  };
}

export function wayOpen(parts: Parts, { room }: Route, command: Command): Script {
  const says = (): string => `${capitalize(nameOf(parts.places.game, room))} is deadly.`;
  const fatal = room.deadly ? require(noted(FALSE, () => ({ says: says(), site: room.deadly?.site }))) : [];
  return [...fatal, ...barriersPassed(parts, room, command)];
}

export function barriersPassed(
  { tests, places }: Parts,
  room: Thing,
  command: Pick<Command, 'direction' | 'passage'>,
): Script {
  const { gate, barriers } = writtenWay(room, command);
  const name = nameOf(places.game, room);
  const passes = barriers.map(({ kind, site, while: condition }) =>
    condition
      ? tests.ask(condition, { it: room }, false)
      : noted(FALSE, () => ({ says: `The way ${command.direction ?? 'on'} from ${name} is always ${kind}.`, site })),
  );
  return [tests.ask(gate, { it: room }, true), ...passes].flatMap(require);
}

export const playerWalked = ({ variables }: Parts): Atom => variables.happening('walked');

/** The player comes into the room that way. */
export function arrival(parts: Parts, route: Route): Script {
  const { invariants, places } = parts;
  const vehicle = route.way.isOutside && transportOf(places.game)?.hosts.get(route.room)?.thing;
  const ways = endsOf(invariants, route).map((to) => [
    ...(vehicle ? require(places.directlyIn(vehicle, to)) : []),
    ...places.put(places.player, to),
    ...crossings(parts, route.room, to),
  ]);
  return route.way.to ? either(ways) : [];
}

/** The rules of the rooms and regions that the player crosses. */
export function crossings(parts: Parts, from: Thing, to: Thing): Script {
  const { places, rules } = parts;
  const { player, game } = places;
  const crossing = (place: Thing, action: string): Script =>
    rules.ownedBy(place, action).flatMap((owned) => {
      const isForPlayer = rules.isForPlayer(owned);
      return isForPlayer === false ? [] : rules.react(owned, { actor: player }, isForPlayer === true);
    });
  const isWatched = game.watchers.some(({ trigger }) => trigger.kind === 'moves');
  return [
    ...crossing(from, 'leaving'),
    ...crossing(to, 'entering'),
    ...from.regions.flatMap((region) => (to.regions.includes(region) ? [] : crossing(region, 'leaving'))),
    ...to.regions.toReversed().flatMap((region) => (from.regions.includes(region) ? [] : crossing(region, 'entering'))),
    ...(isWatched ? [...set(playerWalked(parts)), INTERLUDE] : []),
  ];
}
