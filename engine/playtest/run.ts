import type { Command } from '../runtime/command';
import { textOf, type TurnEvent } from '../runtime/events';
import type { Game } from '../runtime/game';
import type { TurnEnd } from '../runtime/session';
import { type Status, statusOf } from '../runtime/status';
import type { Slot } from '../runtime/state/slots';
import { Party, type PartyReply } from './party';
import { readLine } from './seats';

export interface Turn {
  /** Nothing for the opening, and for what a seat reads of another's turn. */
  readonly input: string | undefined;
  /** How many lines of input had been sent by then. */
  readonly step: number;
  readonly seat: number;
  readonly events: readonly TurnEvent[];
  readonly commands: readonly Command[];
  /** A line may hold several turns. */
  readonly turnEnds: readonly TurnEnd[];
  readonly status: Status;
  /** The slots that it wrote, each with the value that it had. */
  readonly changes: ReadonlyMap<Slot, number>;
}

/** One playing of a story, with a record of each turn. */
export class Run {
  readonly party: Party;
  readonly turns: Turn[] = [];
  private step = 0;

  constructor(
    readonly game: Game,
    readonly seed: number = 1,
  ) {
    this.party = new Party(game, { seed, explains: true });
    this.record(undefined, this.party.start(), 0);
  }

  send(line: string): void {
    const { seat, input } = readLine(line);
    const mark = this.party.sessions[seat - 1]?.world.journal.length ?? 0;
    this.step++;
    this.record(input, this.party.send(line), mark);
  }

  private record(input: string | undefined, reply: PartyReply, mark: number): void {
    const { seat, events, commands, turnEnds = [], others } = reply;
    const changes = this.party.sessions[seat - 1]?.world.changesSince(mark) ?? new Map<Slot, number>();
    this.turns.push({
      input,
      step: this.step,
      seat: this.party.sessions[seat - 1] ? seat : 1,
      events,
      commands,
      turnEnds,
      status: statusOf(this.party.worldOf(seat)),
      changes,
    });
    for (const [other, read] of others)
      this.turns.push({
        input: undefined,
        step: this.step,
        seat: other,
        events: read,
        commands: [],
        turnEnds: [],
        status: statusOf(this.party.worldOf(other)),
        changes: new Map(),
      });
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
