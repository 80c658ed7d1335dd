import { contentsOf, isFull, isWithin, roomOf } from '../runtime/scope';
import type { World } from '../runtime/game';
import type { Fact, PlaceFact } from './facts';

function isPlaced(world: World, { thing, holder, isDirect }: PlaceFact): boolean | undefined {
  if (holder === 'anywhere') return undefined;
  if (holder === 'nowhere') return isDirect ? world.get(thing.id) < 0 : !roomOf(world, thing);
  if (holder === 'underfoot') return world.get(thing.id) === world.get(world.player);
  return isDirect ? world.get(thing.id) === holder.id : isWithin(world, thing, holder);
}

/** Whether a fact is true in a world, for the player. Nothing where the state alone does not say. */
export function isTrue(world: World, fact: Fact): boolean | undefined {
  switch (fact.kind) {
    case 'value': {
      const value = world.get(fact.slot);
      return fact.least <= value && value <= fact.most;
    }
    case 'place':
      return isPlaced(world, fact);
    case 'space':
      return !isFull(world, fact.thing);
    case 'revealed':
      return !contentsOf(world, fact.thing).some(({ concealed }) => world.is(concealed));
    default:
      return undefined;
  }
}
