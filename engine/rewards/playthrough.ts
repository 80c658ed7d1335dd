import { textOf, type TurnEvent } from '../runtime/events';
import type { Game } from '../runtime/game';
import { restoreWorld, saveWorld } from '../runtime/saves';
import { MAX_COMMAND_LENGTH, type SaveStore, Session } from '../runtime/session';
import { turnsTaken } from '../runtime/status';
import type { Result } from './plan';
import { identityOf, type RecordedCommand, type Recording, RECORDING_FORMAT, RECORDING_VERSION } from './recording';
import { resultOf } from './result';

export interface Entry {
  readonly input: string | undefined;
  readonly events: readonly TurnEvent[];
}

export interface PlaythroughOptions {
  readonly seed: number;
  readonly saves?: SaveStore;
  /** A saved place to carry on from. */
  readonly from?: string | undefined;
  /** What was recorded on the way to that place. */
  readonly earlier?: Recording | undefined;
  /** Told the place after each turn, and nothing once the story is over. */
  readonly onPlace?: (save: string | undefined, recording: Recording) => void;
  readonly onEnding?: (result: Result) => void;
}

/** One player's time with a published game. */
export class Playthrough {
  readonly session: Session;
  readonly entries: Entry[];
  /** It stays on the player's machine unless they save it and pass it on. */
  readonly recording: Recording & { readonly commands: RecordedCommand[]; isPartial?: true | undefined };
  result: Result | undefined;
  private hasSaved: boolean;

  constructor(
    game: Game,
    private readonly options: PlaythroughOptions,
  ) {
    const { saves, from, earlier } = options;
    const { seed } = earlier ?? options;
    this.hasSaved = earlier !== undefined;
    this.session = new Session(game, { seed, saves });
    const opening = this.session.start().events;
    const isResumed = from !== undefined && restoreWorld(this.session.world, from) === 'restored';
    this.entries = [{ input: undefined, events: isResumed ? this.session.lookAround() : opening }];
    const before = isResumed ? (earlier ?? { isPartial: true as const, commands: [] }) : { commands: [] };
    const story = identityOf(game.program.about);
    this.recording = {
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      story,
      seed,
      ...before,
      commands: [...before.commands],
    };
    this.noteEnding(opening);
  }

  send(input: string): void {
    const [{ events, turnEnds }, { world }] = [this.session.send(input), this.session];
    for (const { outcome } of turnEnds ?? []) {
      this.hasSaved ||= outcome === 'saving';
      if (outcome === 'restoring' && !this.hasSaved && this.options.saves?.read()) this.recording.isPartial = true;
    }
    const missed = turnEnds?.at(-1)?.outcome === 'not-understood' || undefined;
    this.recording.commands.push({
      input: input.slice(0, MAX_COMMAND_LENGTH + 1),
      turn: turnsTaken(world),
      score: world.get(world.game.score),
      missed,
    });
    this.entries.push({ input, events });
    this.noteEnding(events);
    this.options.onPlace?.(this.result ? undefined : saveWorld(world), this.recording);
  }

  transcript(): string {
    return this.entries
      .map(({ input, events }) => `${input === undefined ? '' : `> ${input}\n\n`}${textOf(events)}\n`)
      .join('\n');
  }

  private noteEnding(events: readonly TurnEvent[]): void {
    const { world } = this.session;
    if (!world.is(world.game.ending)) this.result = undefined;
    else if (events.some(({ kind }) => kind === 'ending')) {
      this.result = resultOf(world, events);
      this.options.onEnding?.(this.result);
    }
  }
}
