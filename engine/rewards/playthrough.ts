import { textOf, type TurnEvent } from '../runtime/events';
import type { Game } from '../runtime/game';
import { restoreWorld, saveWorld } from '../runtime/saves';
import { type SaveStore, Session } from '../runtime/session';
import type { Result } from './plan';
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
  /** Told the place after each turn, and nothing once the story is over. */
  readonly onPlace?: (save: string | undefined) => void;
  readonly onEnding?: (result: Result) => void;
}

/** One player's time with a published game. */
export class Playthrough {
  readonly session: Session;
  readonly entries: Entry[];
  result: Result | undefined;

  constructor(
    game: Game,
    private readonly options: PlaythroughOptions,
  ) {
    const { seed, saves, from } = options;
    this.session = new Session(game, { seed, saves });
    const opening = this.session.start().events;
    const isResumed = from !== undefined && restoreWorld(this.session.world, from) === 'restored';
    this.entries = [{ input: undefined, events: isResumed ? this.session.lookAround() : opening }];
    this.noteEnding(opening);
  }

  send(input: string): void {
    const { events } = this.session.send(input);
    this.entries.push({ input, events });
    this.noteEnding(events);
    this.options.onPlace?.(this.result ? undefined : saveWorld(this.session.world));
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
