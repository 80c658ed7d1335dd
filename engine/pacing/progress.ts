import { type EndingKind } from '../runtime/events';
import { ENDINGS, type World } from '../runtime/game';

/** What one playing earned, and on which of its turns. */
export interface Progress {
  readonly turns: number;
  readonly ending: EndingKind | undefined;
  /** The scores, by their places in the program, in the order that they were earned. */
  readonly gains: readonly (readonly [turn: number, score: number])[];
  /** For each arc, the turn on which each of its chapters was done, as far as they were. */
  readonly chapters: readonly (readonly number[])[];
}

/** Keeps the progress of a world. */
export class ProgressWatch {
  private readonly gains: [turn: number, score: number][] = [];
  private readonly chapters: number[][];
  private readonly scores: ReadonlyMap<number, number>;

  constructor(private readonly world: World) {
    this.chapters = world.game.arcs.map(() => []);
    this.scores = new Map(world.game.earned.map((slot, score) => [slot, score]));
  }

  /** Takes in what the journal holds. */
  note(turn: number): void {
    const { world, gains } = this;
    for (let at = 0; at < world.journal.length; at += 2) {
      const score = this.scores.get(world.journal[at] ?? -1);
      if (score !== undefined) gains.push([turn, score]);
    }
    for (const [index, { chapter }] of world.game.arcs.entries()) {
      const done = this.chapters[index] ?? [];
      while (done.length < world.get(chapter)) done.push(turn);
    }
  }

  after(turns: number): Progress {
    const { world, gains, chapters } = this;
    return { turns, ending: ENDINGS[world.get(world.game.ending) - 1], gains, chapters };
  }
}
