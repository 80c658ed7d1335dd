import type { Party, PartyReply } from '../playtest/party';
import { textOf } from '../runtime/events';
import type { World } from '../runtime/game';
import { arcsOf, statusOf, thingStatuses } from '../runtime/status';
import { type GameEvent, publicEvent } from './events';
import type { StoryInternals } from './story';

export interface StepState {
  readonly met: boolean;
  /** Null where no count is shown. */
  readonly got: number | null;
  readonly want: number;
  /** The seats that an `each` step still waits for. */
  readonly lacking: readonly number[];
}

export interface ArcState {
  /** Null once the arc is finished. */
  readonly chapter: string | null;
  readonly steps: Readonly<Record<string, StepState>>;
}

export interface ThingState {
  /** Its direct holder: a name, `player`, or null for out of play. Rooms and doors have none. */
  readonly in?: string | null;
  /** Whichever of `open`, `locked`, `on` and `worn` apply. */
  readonly is: readonly string[];
  /** The author's state, where one is declared. */
  readonly state?: string;
}

/** What came of one line of input, as its seat sees it. It is plain data. */
export interface Turn {
  /** Null for the opening, and for a call of `restore`. */
  readonly command: string | null;
  readonly text: string;
  readonly room: string;
  readonly score: number;
  readonly maxScore: number;
  readonly rank: string | null;
  readonly ending: 'win' | 'lose' | 'death' | null;
  readonly turn: number;
  readonly seat: number;
  /** False where the parser made nothing of the line. */
  readonly understood: boolean;
  /** The party's, by the arc's name. */
  readonly arcs: Readonly<Record<string, ArcState>>;
  /** The answers of the question that is open, in the order of their numbers. */
  readonly choices: readonly string[];
  readonly events: readonly GameEvent[];
  /** What each other seat read as a result, by its number. */
  readonly others: Readonly<Record<number, string>>;
}

function arcStates(world: World): Turn['arcs'] {
  return Object.fromEntries(
    arcsOf(world).map(({ arc, chapter, steps }) => [
      arc.name,
      {
        chapter: chapter?.key ?? null,
        steps: Object.fromEntries(steps.map(({ key, met, got, want, lacking }) => [key, { met, got, want, lacking }])),
      },
    ]),
  );
}

export function thingStates(world: World): Record<string, ThingState> {
  return Object.fromEntries(thingStatuses(world));
}

export function turnOf(story: StoryInternals, party: Party, command: string | null, reply: PartyReply): Turn {
  const world = party.worldOf(reply.seat);
  const { room, score, maxScore, rank, ending, turn } = statusOf(world);
  const others: Record<number, string> = {};
  for (const [seat, events] of reply.others) others[seat] = textOf(events);
  return {
    command,
    text: textOf(reply.events),
    room,
    score,
    maxScore,
    rank,
    ending,
    turn,
    seat: reply.seat,
    understood: command === null || (reply.turnEnds?.some(({ outcome }) => outcome !== 'not-understood') ?? true),
    arcs: arcStates(party.host.world),
    choices: world.game.cast?.choices(world).map(({ text }) => text) ?? [],
    events: reply.events.flatMap((event) => publicEvent(story, world, event) ?? []),
    others,
  };
}
