import type { Program } from '../compiler/program/program';
import { CAPABILITIES } from '../runtime/capabilities';
import type { Game, World } from '../runtime/game';
import { loadGame } from '../runtime/load';
import type { Session } from '../runtime/session';
import type { SideTexts } from '../script/side-rows';
import type { Translation } from '../script/translation';
import { KeptHints } from './kept-hints';
import { firstDifference, Run, type Turn } from './run';

/** The pane and the tests both play this, and so cannot disagree on `client has`. */
export function loadForPlay(program: Program): Game {
  return loadGame(program, { capabilities: CAPABILITIES });
}

/** Where the designer stands in a story. */
export interface PlayPlace {
  readonly inputs: readonly string[];
  readonly seed: number;
  readonly seat: number;
}

export interface PlayLanguage {
  readonly translation: Translation;
  readonly side: SideTexts;
}

export interface Playing {
  readonly run: Run;
  /** The seat that was asked for, or the host's if that one is empty. */
  readonly seat: number;
  readonly world: World;
  /** The inputs that have been played, and how many they are. */
  readonly inputs: readonly string[];
  readonly played: number;
  /** The first step that the last edit changed. */
  readonly differsAt: number | undefined;
  /** How often a replay has been left unfinished. Whoever looked at it then has to look again. */
  readonly pauses: number;
}

interface Replay {
  readonly run: Run;
  readonly inputs: string[];
  readonly hints: KeptHints;
  /** The turns as they were before an edit. */
  readonly before: readonly Turn[];
  /** How many turns have been compared with those. */
  compared: number;
  differsAt?: number;
}

/** Keeps a run at the designer's place. It goes on from where it is when it can, and otherwise starts again. */
export class Replayer {
  private replay: Replay | undefined;
  private pauses = 0;
  /** A hint has been asked for. Until `hintWith` it is answered with nothing, since the first screen does without the search. */
  wantsHints = false;
  private search: ((session: Session) => string) | undefined;

  get hasHints(): boolean {
    return this.search !== undefined;
  }

  hintWith(search: (session: Session) => string): void {
    if (!this.search) [this.search, this.replay] = [search, undefined];
  }

  private hintFor(session: Session): string {
    this.wantsHints = true;
    return this.search?.(session) ?? '';
  }

  /** Plays at least one more input, and then until the place is reached or `isOverdue`. */
  advance(program: Program, place: PlayPlace, isOverdue: () => boolean): Playing {
    const replay = this.replayFor(program, place);
    const { run, inputs, before, compared } = replay;
    // A turn that throws leaves a world half changed, which must not be played on.
    this.replay = undefined;
    for (const input of place.inputs.slice(inputs.length)) {
      run.send(input);
      inputs.push(input);
      if (isOverdue()) break;
    }
    this.replay = replay;
    if (inputs.length < place.inputs.length) this.pauses++;
    const differsAt = (replay.differsAt ??= firstDifference(before.slice(compared), run.turns.slice(compared)));
    replay.compared = run.turns.length;
    const seat = run.party.sessions[place.seat - 1] ? place.seat : 1;
    return { run, inputs, seat, world: run.party.worldOf(seat), played: inputs.length, differsAt, pauses: this.pauses };
  }

  private replayFor(program: Program, { inputs, seed }: PlayPlace): Replay {
    // Another language is no edit to compare with, and its hints have to be worded afresh.
    const old = this.replay?.run.game.program.locale?.tag === program.locale?.tag ? this.replay : undefined;
    const isOnTheWay = old?.run.seed === seed && old.inputs.every((input, at) => input === inputs[at]);
    const known: Game | undefined = old?.run.game.program === program ? old.run.game : undefined;
    if (isOnTheWay && known) return old;
    const game = known ?? loadForPlay(program);
    const parting = old?.run.seed === seed ? old.inputs.findIndex((input, at) => input !== inputs[at]) : 0;
    const hints = new KeptHints((session) => this.hintFor(session), old?.hints, parting < 0 ? inputs.length : parting);
    const run = new Run(game, seed, (session, step) => hints.answer(session, step));
    return { run, hints, inputs: [], before: isOnTheWay ? old.run.turns : [], compared: 0 };
  }
}
