import type { Site } from '../../compiler/program/ids';
import type { Game } from '../game';
import type { World } from '../state/world';
import type { Thing } from '../thing';

/** What a value comes to in play. */
export type Scalar = Thing | number | string | undefined;

export type Bindings = ReadonlyMap<string, Scalar>;

/** What the words of a running rule stand for. */
export interface Frame {
  readonly it: Thing | undefined;
  readonly actor: Thing;
  readonly match: Thing | undefined;
  readonly slots: Bindings | undefined;
  /** Which firing of the rule this is, from 1. */
  occurrence: number;
  /** Nobody is there to read what it says. */
  unheard: boolean;
}

export type Test = (world: World, frame: Frame) => boolean;
export type Effect = (world: World, frame: Frame) => void;

/** Where some code stands while it is compiled. Its slots are named after `name`. */
export interface Place {
  readonly game: Game;
  readonly name: string;
  readonly rule?: Site;
}

export const ALWAYS: Test = () => true;

export function frameFor(
  world: World,
  it?: Thing,
  actor: Thing = world.game.things[world.player]!,
  slots?: Bindings,
): Frame {
  return { it, actor, match: undefined, slots, occurrence: 1, unheard: false };
}

export function isThing(value: Scalar): value is Thing {
  return typeof value === 'object';
}
