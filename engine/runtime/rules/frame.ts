import type { Site } from '../../compiler/program/ids';
import type { Bindings, Frame, Game, Scalar, Test, Thing, World } from '../game';

/** Where some code stands while it is compiled. Its slots are named after `name`. */
export interface CompileContext {
  readonly game: Game;
  readonly name: string;
  readonly rule?: Site;
}

export const ALWAYS: Test = () => true;

export function frameFor(world: World, it?: Thing, actor: Thing = world.thing(world.player), slots?: Bindings): Frame {
  return { it, actor, match: undefined, slots, occurrence: 1, unheard: false };
}

export function isThing(value: Scalar): value is Thing {
  return typeof value === 'object';
}
