import { SILENT } from '../runtime/events';
import { type Game, World } from '../runtime/game';
import { open } from '../runtime/turn';

/** Every slot of a world at one moment, the dice among them. Searches play on copies, so the game itself is never touched. */
export type Position = Int32Array;

export function load(world: World, position: Position): void {
  position.forEach((value, slot) => world.put(slot, value));
  world.journal = [];
}

export function worldAt(game: Game, position: Position): World {
  const world = new World(game);
  load(world, position);
  return world;
}

export function openingOf(game: Game, seed: number): Position {
  const world = new World(game, seed);
  open(world, SILENT);
  return world.state;
}

/** Where a game stands, and how it got there. */
export interface Situation {
  readonly position: Position;
  /** How many times UNDO would work. */
  readonly undos: number;
  /** Where the game would stand after so many of them. */
  readonly before: (undos: number) => Position;
  /** Others share its arcs, and may do what this player cannot. */
  readonly isShared: boolean;
}

/** It stays true while play goes on. */
export function situationOf({ world, undoMarks }: { world: World; undoMarks: readonly number[] }): Situation {
  const [position, journal] = [world.state.slice(), [...world.journal]];
  return {
    position,
    undos: undoMarks.length,
    isShared: ((world.remote ?? world).seats?.filter(Boolean).length ?? 1) > 1,
    before(undos) {
      const past = worldAt(world.game, position);
      past.journal = [...journal];
      past.rollBack(undoMarks.at(-undos) ?? 0);
      return past.state;
    },
  };
}
