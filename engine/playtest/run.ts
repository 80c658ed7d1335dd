import { textOf, type TurnEvent } from '../runtime/events';
import type { Game } from '../runtime/game';
import type { Session, TurnEnd } from '../runtime/session';
import { type Status, statusOf } from '../runtime/status';
import type { Slot } from '../runtime/state/slots';
import { Party, type PartyReply } from './party';
import { readLine } from './seats';
import { setByHand } from './setting';
import { assignmentIn } from './setting-lines';

export interface Turn {
  /** Nothing for the opening, and for what a seat reads of another's turn. */
  readonly input: string | undefined;
  /** How many lines of input had been sent by then. */
  readonly step: number;
  readonly seat: number;
  readonly events: readonly TurnEvent[];
  /** Its input went to the story, and was not about seats or the state. */
  readonly isCommand: boolean;
  /** A line may hold several turns. */
  readonly turnEnds: readonly TurnEnd[];
  readonly status: Status;
  /** The length of its world's journal. */
  readonly journalBefore: number;
  readonly journalAfter: number;
  /** The slots that it wrote, each with the value that it had. */
  readonly changes: ReadonlyMap<Slot, number>;
}

/** One playing of a story, with a record of each turn. */
export class Run {
  readonly party: Party;
  readonly turns: Turn[] = [];
  private step = 0;
  /** The step at which each seat was last filled. */
  private readonly joinedAt = new Map<number, number>();

  constructor(
    readonly game: Game,
    readonly seed: number = 1,
    /** Answers HINT, given how many lines of input came before. */
    hint?: (session: Session, step: number) => string,
  ) {
    this.party = new Party(game, { seed, explains: true, hint: hint && ((session) => hint(session, this.step - 1)) });
    this.record(undefined, this.party.start(), []);
  }

  send(line: string): void {
    const { party } = this;
    const { seat, input } = readLine(line);
    const marks = party.sessions.map((session) => session?.world.journal.length);
    const assignment = assignmentIn(input);
    this.step++;
    const reply =
      assignment === undefined ? party.send(line) : party.intervene(seat, (session) => setByHand(session, assignment));
    if (marks[seat - 1] === undefined && party.sessions[seat - 1]) this.joinedAt.set(seat, this.step);
    this.record(input, reply, marks);
  }

  /** Whether whoever now sits in a seat read a turn. One who left it earlier was another player. */
  isReadBy(seat: number, turn: Turn): boolean {
    return turn.seat === seat && turn.step >= (this.joinedAt.get(seat) ?? 0);
  }

  turnsOf(seat: number): Turn[] {
    return this.turns.filter((turn) => this.isReadBy(seat, turn));
  }

  /** `marks` are the lengths that the seats' journals had. */
  private record(input: string | undefined, reply: PartyReply, marks: readonly (number | undefined)[]): void {
    const turnFor = (seat: number, events: readonly TurnEvent[]): Turn => {
      const [world, mark = 0] = [this.party.worldOf(seat), marks[seat - 1]];
      return {
        input: undefined,
        step: this.step,
        seat,
        events,
        isCommand: false,
        turnEnds: [],
        status: statusOf(world),
        journalBefore: mark,
        journalAfter: world.journal.length,
        changes: world.changesSince(mark),
      };
    };
    const { seat, events, turnEnds, others } = reply;
    const own = turnFor(this.party.sessions[seat - 1] ? seat : 1, events);
    this.turns.push({ ...own, input, isCommand: turnEnds !== undefined, turnEnds: turnEnds ?? [] });
    for (const [other, read] of others) this.turns.push(turnFor(other, read));
  }
}

/** The step of the first turn that reads or scores differently. */
export function firstDifference(before: readonly Turn[], after: readonly Turn[]): number | undefined {
  return after.find(
    (turn, at) =>
      before[at] &&
      (textOf(before[at].events) !== textOf(turn.events) || before[at].status.score !== turn.status.score),
  )?.step;
}

/** The sites of whatever ran or was said. */
export function sitesOf(events: readonly TurnEvent[]): number[] {
  return events.flatMap((event) => {
    if (event.kind === 'text')
      return [event.site ?? [], event.pieces.flatMap(({ site, phrase }) => [site ?? [], phrase ?? []].flat())].flat();
    if (event.kind === 'why' && event.outcome !== 'ran' && event.outcome !== 'refused') return [];
    return 'site' in event ? (event.site ?? []) : [];
  });
}
