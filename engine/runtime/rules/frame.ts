import type { Bindings, Frame, Scalar, Test, Thing, World } from '../game';

export const ALWAYS: Test = () => true;

export function frameFor(world: World, it?: Thing, actor: Thing = world.thing(world.player), slots?: Bindings): Frame {
  return { it, actor, match: undefined, slots, occurrence: 1, unheard: false };
}

export function isThing(value: Scalar): value is Thing {
  return typeof value === 'object';
}
