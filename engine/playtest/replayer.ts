import type { Program } from '../compiler/program/program';
import type { Game, World } from '../runtime/game';
import { loadGame } from '../runtime/load';
import { firstDifference, Run, type Turn } from './run';

/** What the play pane can show. */
export const CAPABILITIES: readonly string[] = ['sound', 'music', 'images', 'sidebar', 'author-channels'];

/** Where the designer stands in a story. */
export interface PlayPlace {
  readonly inputs: readonly string[];
  readonly seed: number;
  readonly seat: number;
}

export interface Playing {
  readonly run: Run;
  /** The seat that was asked for, or the host's if that one is empty. */
  readonly seat: number;
  readonly world: World;
  /** How many of the inputs have been played. */
  readonly played: number;
  /** The first step that the last edit changed. */
  readonly differsAt: number | undefined;
}

interface Replay {
  readonly run: Run;
  readonly inputs: string[];
  /** The turns as they were before an edit. */
  readonly before: readonly Turn[] | undefined;
}

/** Keeps a run at the designer's place. It goes on from where it is when it can, and otherwise starts again. */
export class Replayer {
  private replay: Replay | undefined;

  /** Plays at least one more input, and then until the place is reached or `isOverdue`. */
  advance(program: Program, place: PlayPlace, isOverdue: () => boolean): Playing {
    const { run, inputs, before } = (this.replay = this.replayFor(program, place));
    for (const input of place.inputs.slice(inputs.length)) {
      run.send(input);
      inputs.push(input);
      if (isOverdue()) break;
    }
    const seat = run.party.sessions[place.seat - 1] ? place.seat : 1;
    const differsAt = before && firstDifference(before, run.turns);
    return { run, seat, world: run.party.worldOf(seat), played: inputs.length, differsAt };
  }

  private replayFor(program: Program, { inputs, seed }: PlayPlace): Replay {
    const old = this.replay;
    const isOnTheWay = old?.run.seed === seed && old.inputs.every((input, at) => input === inputs[at]);
    const known: Game | undefined = old?.run.game.program === program ? old.run.game : undefined;
    if (isOnTheWay && known) return old;
    const game = known ?? loadGame(program, { capabilities: CAPABILITIES });
    return { run: new Run(game, seed), inputs: [], before: isOnTheWay ? old.run.turns : undefined };
  }
}
