import * as v from 'valibot';
import { MOST_SEATS, STEPS_PER_CHAPTER } from '../../engine/steps/kinds';
import { Label } from './protocol';

/** What the team server, a play link's page and the designers who watch say to each other. */

export const PARTY_LIMITS = {
  arcs: 100,
  /** Of a ledger. */
  scores: 400,
  /** Of each seat's transcript, the latest are kept. */
  turns: 500,
  turnLetters: 6000,
  turnsAtOnce: 5,
  titleLetters: 100,
} as const;

type Schema<T> = v.GenericSchema<T>;

const whole = (least: number, most: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const list = <T>(item: Schema<T>, most: number): Schema<readonly T[]> => v.pipe(v.array(item), v.maxLength(most));
const text = (most: number): Schema<string> => v.pipe(v.string(), v.maxLength(most));

const [Count, Title, Seat] = [whole(-(2 ** 31), 2 ** 31), text(PARTY_LIMITS.titleLetters), whole(1, MOST_SEATS)];
export const Key: Schema<string> = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));

const Progress = v.object({ chapter: whole(0, 2 ** 20), ticked: whole(0, 2 ** STEPS_PER_CHAPTER - 1) });
const Counts = list(Count, STEPS_PER_CHAPTER);
const Arcs = list(v.object({ ...Progress.entries, shares: Counts, counts: Counts }), PARTY_LIMITS.arcs);

/** A line of a transcript. One with no input is an opening, or the party's doing. */
export const Turn = v.object({
  line: whole(0, 2 ** 30),
  input: v.optional(text(PARTY_LIMITS.turnLetters)),
  text: text(PARTY_LIMITS.turnLetters),
});

export type Turn = v.InferOutput<typeof Turn>;

const Step = v.object({ title: Title, met: v.boolean(), got: v.nullable(Count), want: Count, note: v.optional(Title) });

/** Where a seat stands, for those who watch. */
const Standing = v.object({
  room: Title,
  score: Count,
  maxScore: Count,
  rank: v.nullable(Title),
  ending: v.nullable(Title),
  /** A score that has been earned has its turn. */
  ledger: list(v.object({ name: Title, worth: Count, turn: v.optional(Count) }), PARTY_LIMITS.scores),
  /** A finished arc has no chapter. */
  arcs: list(
    v.object({ name: Title, chapter: v.optional(Title), steps: list(Step, STEPS_PER_CHAPTER) }),
    PARTY_LIMITS.arcs,
  ),
});

export type Standing = v.InferOutput<typeof Standing>;

export const ToParty = v.variant('kind', [
  /** `player` is a secret of the browser's, by which it gets its seat back. */
  v.object({ kind: v.literal('sit'), round: Key, player: Key, name: Label }),
  v.object({ kind: v.literal('share'), arcs: Arcs }),
  v.object({ kind: v.literal('report'), turns: list(Turn, PARTY_LIMITS.turnsAtOnce), standing: v.optional(Standing) }),
  /** Asks for the seat of a host who is away. */
  v.object({ kind: v.literal('host') }),
  v.object({ kind: v.literal('watch') }),
  v.object({ kind: v.literal('afresh') }),
]);

export type ToParty = v.InferOutput<typeof ToParty>;

export const FromParty = v.variant('kind', [
  v.object({
    kind: v.literal('seated'),
    seat: Seat,
    sitting: v.number(),
    /** How much of the transcript the server has. */
    lines: v.number(),
    progress: v.array(Progress),
    /** The other seats that are taken, though word from them may not have come yet. */
    expected: v.array(v.object({ seat: Seat, name: v.string() })),
  }),
  /** The party that is being played now. */
  v.object({ kind: v.literal('round'), round: v.string() }),
  /** Answers a request to start afresh, with a reason if it was not done. */
  v.object({ kind: v.literal('answer'), reason: v.optional(v.string()) }),
  v.object({ kind: v.literal('pulse') }),
]);

export type FromParty = v.InferOutput<typeof FromParty>;

/** All that other players learn of a seat. */
const Presence = v.object({
  round: v.string(),
  seat: Seat,
  /** It rises each time that anyone sits down. */
  sitting: v.number(),
  name: v.string(),
  arcs: Arcs,
  /** It rises when there is more for the designers to fetch. */
  reports: v.number(),
});

export type Presence = v.InferOutput<typeof Presence>;

/** By seat. Of two pages in one seat, the later has it. */
export function presentIn(states: Iterable<unknown>, round: string | undefined): Presence[] {
  const all = [...states].filter((state) => v.is(Presence, state)).filter((state) => state.round === round);
  return all
    .filter(({ seat, sitting }) => !all.some((other) => other.seat === seat && other.sitting > sitting))
    .sort((a, b) => a.seat - b.seat);
}

export interface PartyDetails {
  /** New each time that the party starts afresh. */
  readonly round: string;
  /** Of the version of the story that it plays. */
  readonly print: string;
}

export interface SeatListing {
  readonly id: string;
  readonly seat: number;
  readonly name: string;
  readonly lines: number;
  readonly standing: Standing | null;
}

export interface Seating {
  readonly round: string | undefined;
  readonly seats: readonly SeatListing[];
}
