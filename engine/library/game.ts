import { remembering } from '../compiler/text/remembering';
import { hintsAtOnce } from '../hints/hints';
import { Party } from '../playtest/party';
import { loadGame } from '../runtime/load';
import { saveWorld } from '../runtime/saves';
import { MOST_SEATS } from '../steps/kinds';
import { checkWholeNumber, GREATEST_SEED, LEAST_SEED } from './numbers';
import { internalsOf, type Story, type StoryInternals } from './story';
import { type ThingState, thingStates, type Turn, turnOf } from './turn';

export { MOST_SEATS };

export interface GameOptions {
  /** The same seed and commands give the same game. It is 1 unless given. */
  readonly seed?: number;
  /** How many play, each in a world of their own, sharing the arcs. It is 1 unless given. */
  readonly seats?: number;
  /** Where the player's own SAVE and RESTORE keep their one slot. Without it, the slot lasts as long as the game. */
  readonly saves?: { read(): string | undefined; write(save: string): void };
}

export interface Game {
  readonly opening: Turn;
  /** Every seat has reached an ending, or the first has quit. UNDO, RESTORE and RESTART still work. */
  readonly isOver: boolean;
  readonly hasQuit: boolean;
  /** Plays a line. `@2 take log` is seat 2's, and `@2 /join` and `@2 /leave` fill and empty that seat. */
  send(line: string): Turn;
  /** Every entity but the player and regions, by name. An empty seat sees what the first does. */
  things(seat?: number): Readonly<Record<string, ThingState>>;
  /** The game as JSON text, which later releases and edited versions of the story can restore. */
  save(): string;
  /** Goes to a saved game, which UNDO takes back. It throws, and changes nothing, if the save cannot be read. */
  restore(save: string): Turn;
}

const RESTORE_FAILURES = {
  damaged: 'This is not a saved game of this story, or it is damaged.',
  newer: 'This game was saved by a newer Fretboard.',
} as const;

const loadOnce = remembering(({ program }: StoryInternals) => loadGame(program));

export function startGame(story: Story | undefined, { seed = 1, seats = 1, saves }: GameOptions = {}): Game {
  const internals = internalsOf(story);
  checkWholeNumber('seed', seed, LEAST_SEED, GREATEST_SEED);
  checkWholeNumber('seats', seats, 1, MOST_SEATS);
  const party = new Party(loadOnce(internals), { seed, saves, hint: hintsAtOnce() });
  const checkAlone = (): void => {
    if (party.sessions.filter(Boolean).length > 1) throw new Error('A save holds one seat, and this game has several.');
  };
  return {
    opening: turnOf(internals, party, null, party.start(seats)),
    get isOver() {
      return party.host.hasQuit || party.sessions.every((session) => session?.isOver ?? true);
    },
    get hasQuit() {
      return party.host.hasQuit;
    },
    send(line) {
      if (typeof line !== 'string') throw new TypeError('A command must be a string.');
      return turnOf(internals, party, line.trim(), party.send(line));
    },
    things: (seat = 1) => thingStates(party.worldOf(seat)),
    save() {
      checkAlone();
      return saveWorld(party.host.world);
    },
    restore(save) {
      checkAlone();
      const { outcome, events } = party.host.restore(save);
      if (outcome !== 'restored') throw new Error(RESTORE_FAILURES[outcome]);
      return turnOf(internals, party, null, { events, commands: [], tookTurn: false, seat: 1, others: new Map() });
    },
  };
}
