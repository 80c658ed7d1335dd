import { transportMoves } from '../audit/detours';
import { playerOf } from '../runtime/scope';
import { transportOf } from '../runtime/transport/transport';
import type { Dice } from './dice';
import { INVITING, type Move } from './repertoire';
import type { Senses } from './senses';

/** How often a player who could give an order, or push something along, does so: at rest aboard, under way, and on foot. */
const [AT_REST, UNDER_WAY, ON_FOOT] = [0.5, 0.2, 0.15];

/** What a player does for the sake of a vehicle or a load: an order, a push, or sitting tight. Nothing where they go on as usual. */
export function riding({ world }: Senses, dice: Dice): Move | 'wait' | undefined {
  const fleet = transportOf(world.game);
  if (!fleet) return undefined;
  const craft = fleet.craftAround(world, playerOf(world));
  const isUnderWay = craft !== undefined && world.is(craft.underWay);
  const odds = isUnderWay ? UNDER_WAY : AT_REST;
  const command = dice.roll() < (craft ? odds : ON_FOOT) ? dice.pick(transportMoves(world)) : undefined;
  if (command) return { command, appeal: INVITING };
  return isUnderWay ? 'wait' : undefined;
}
