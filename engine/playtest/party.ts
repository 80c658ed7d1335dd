import type { Site } from '../compiler/program/ids';
import { createNarrator, type Narrator, type TurnEvent } from '../runtime/events';
import type { Game, World } from '../runtime/game';
import { textEvent } from '../runtime/narration/phrases';
import { catchUp, settleArcs } from '../runtime/schedule/arcs';
import { type Reply, Session, type SessionOptions } from '../runtime/session';
import { arcsOf } from '../runtime/status';
import { begin, finish } from '../runtime/turn';
import { MOST_SEATS } from '../steps/kinds';
import { partyNote } from './party-notes';
import { readLine } from './seats';

export interface PartyReply extends Reply {
  /** Whose line it was, from 1. */
  readonly seat: number;
  /** What each other seat read as a result, by its number. */
  readonly others: ReadonlyMap<number, readonly TurnEvent[]>;
}

function note(text: string): Reply {
  return { events: [textEvent('refusal', [{ text }]) ?? []].flat(), commands: [], tookTurn: false };
}

const emptySeat = (seat: number): Reply => note(`Seat ${seat} is empty. “@${seat} /join” fills it.`);

function afterGoal(world: World, site: Site): string {
  const notes = arcsOf(world).flatMap(({ chapter, steps }) =>
    steps.flatMap((step, at) => (step.site === site && partyNote(step, chapter?.steps[at]?.pool)) || []),
  );
  return notes.map((text) => `, ${text}`).join('');
}

/** Up to twelve players, each in a world of their own, sharing the host's arcs. */
export class Party {
  readonly sessions: (Session | undefined)[] = [];
  private readonly worlds: (World | undefined)[] = [];

  constructor(
    readonly game: Game,
    private readonly options: SessionOptions = {},
  ) {}

  get host(): Session {
    const [host] = this.sessions;
    if (!host) throw new Error('The party has not started.');
    return host;
  }

  /** An empty seat looks on at the host's. */
  worldOf(seat: number): World {
    return (this.sessions[seat - 1] ?? this.host).world;
  }

  /** Everyone sits down before any arc is checked, so that an `each` step waits for them all. */
  start(seats = 1): PartyReply {
    for (let seat = 1; seat <= Math.min(seats, MOST_SEATS); seat++) this.seat(seat);
    const narrators = this.listen();
    const seated = this.sessions.slice(1) as Session[];
    const openings = new Map<number, readonly TurnEvent[]>();
    const openFrom = (at: number): void => {
      const session = seated[at];
      if (session) openings.set(at + 2, session.start(() => openFrom(at + 1)).events);
    };
    const reply = this.host.start(() => openFrom(0));
    return { ...reply, seat: 1, others: this.gather(1, narrators, openings) };
  }

  /** `@2 take log` is seat 2's command, `@2 /join` and `@2 /leave` fill and empty that seat, and anything else is seat 1's. */
  send(line: string): PartyReply {
    const { seat, input } = readLine(line);
    const narrators = this.listen();
    const reply = this.answer(seat, input.trim());
    return { ...reply, seat, others: this.gather(seat, narrators) };
  }

  /** Does something to a seat's world from outside the story. `act` says whether it changed anything. */
  intervene(seat: number, act: (session: Session) => Reply & { readonly isSet: boolean }): PartyReply {
    const session = this.sessions[seat - 1];
    const narrators = this.listen();
    const reply = session ? act(session) : { ...emptySeat(seat), isSet: false };
    if (reply.isSet) this.leaveUndoTo(session);
    return { ...reply, seat, others: this.gather(seat, narrators) };
  }

  /** Undo takes back the whole party's state, so only the latest player can use it. */
  private leaveUndoTo(session: Session | undefined): void {
    for (const other of this.sessions) if (other !== session) other?.forgetUndo();
  }

  private answer(seat: number, input: string): Reply {
    const session = this.sessions[seat - 1];
    if (seat < 1 || seat > MOST_SEATS) return note(`A party has seats 1 to ${MOST_SEATS}.`);
    if (input === '/join') {
      if (session) return note(`Seat ${seat} is taken already.`);
      const late = this.seat(seat);
      return late.start(() => catchUp(late.world, this.host.world));
    }
    if (!session) return emptySeat(seat);
    if (input !== '/leave') {
      const reply = session.send(input);
      if (reply.tookTurn) this.leaveUndoTo(session);
      return reply;
    }
    if (seat === 1) return note('Seat 1 is the host, and cannot leave.');
    this.sessions[seat - 1] = this.worlds[seat - 1] = undefined;
    for (const other of this.sessions) other?.forgetUndo();
    settleArcs(this.host.world);
    return note(`Seat ${seat} has left the party.`);
  }

  private seat(seat: number): Session {
    const session = new Session(this.game, {
      ...this.options,
      seed: (this.options.seed ?? 1) + seat - 1,
      ...(seat > 1 && { saves: undefined }),
    });
    for (let gap = this.sessions.length; gap < seat; gap++) this.sessions[gap] = this.worlds[gap] = undefined;
    session.world.afterGoal = (step) => afterGoal(session.world, step);
    this.sessions[seat - 1] = session;
    this.worlds[seat - 1] = session.world;
    for (const other of this.sessions) {
      other?.forgetUndo();
      if (other && this.worlds.length > 1) other.world.seats = this.worlds;
    }
    return session;
  }

  private listen(): (Narrator | undefined)[] {
    return this.worlds.map((world) => {
      const narrator = createNarrator();
      if (world) begin(world, narrator);
      return world && narrator;
    });
  }

  private gather(
    seat: number,
    narrators: readonly (Narrator | undefined)[],
    others: Map<number, readonly TurnEvent[]> = new Map(),
  ): Map<number, readonly TurnEvent[]> {
    this.worlds.forEach((world, at) => {
      const narrator = narrators[at];
      if (!world || !narrator || at === seat - 1) return;
      world.narrator = narrator;
      finish(world);
      if (narrator.events.length > 0) others.set(at + 1, [...(others.get(at + 1) ?? []), ...narrator.events]);
    });
    return others;
  }
}
