import type { Barrier } from '../../compiler/program/entity';
import type { Condition } from '../../compiler/program/rules';
import { capitalize } from '../../compiler/text/names';
import type { Command } from '../../runtime/command';
import type { Thing } from '../../runtime/game';
import type { Route } from '../grounding';
import { nameOf } from '../words';
import { type Atom, FALSE, INTERLUDE, noted, require, type Script, set } from './logic';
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

export function wayOpen({ tests, places }: Parts, { room }: Route, command: Command): Script {
  const { gate, barriers } = writtenWay(room, command);
  const name = nameOf(places.game, room);
  const fatal =
    room.deadly && noted(FALSE, () => ({ says: `${capitalize(name)} is deadly.`, site: room.deadly?.site }));
  const passes = barriers.map(({ kind, site, while: condition }) =>
    condition
      ? tests.ask(condition, { it: room }, false)
      : noted(FALSE, () => ({ says: `The way ${command.direction ?? 'on'} from ${name} is always ${kind}.`, site })),
  );
  return [fatal ?? [], tests.ask(gate, { it: room }, true), passes].flat().flatMap(require);
}

export const playerWalked = ({ variables }: Parts): Atom => variables.happening('walked');

/** The player comes into the room that way, and the rules of the rooms and regions crossed run. */
export function arrival(parts: Parts, { room: from, way: { to } }: Route): Script {
  if (!to) return [];
  const { places, rules } = parts;
  const { player, game } = places;
  const crossing = (place: Thing, action: string): Script =>
    rules.ownedBy(place, action).flatMap((owned) => {
      const isForPlayer = rules.isForPlayer(owned);
      return isForPlayer === false ? [] : rules.react(owned, { actor: player }, isForPlayer === true);
    });
  const isWatched = game.watchers.some(({ trigger }) => trigger.kind === 'moves');
  return [
    ...places.put(player, to),
    ...crossing(from, 'leaving'),
    ...crossing(to, 'entering'),
    ...from.regions.flatMap((region) => (to.regions.includes(region) ? [] : crossing(region, 'leaving'))),
    ...to.regions.toReversed().flatMap((region) => (from.regions.includes(region) ? [] : crossing(region, 'entering'))),
    ...(isWatched ? [...set(playerWalked(parts)), INTERLUDE] : []),
  ];
}
