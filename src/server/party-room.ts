import * as encoding from 'lib0/encoding';
import * as v from 'valibot';
import * as Y from 'yjs';
import { MOST_SEATS } from '../../engine/steps/kinds';
import { createQueue } from '../studio/queue';
import { type FromParty, type Presence, ToParty } from '../team/party';
import { allows, type Role } from '../team/roles';
import type { ServerContext } from './context';
import { checkAccess } from './links';
import type { Games } from './party-games';
import * as store from './party-store';
import { asRefusal, Refusal, refuse } from './refusal';
import type { DocumentKind, Visit, Visitor } from './visit';

/** The document in which a project's party meets. It stays empty: each seat is a presence, which the server writes. */

/** Well within the half minute after which a presence, a seat and a silent socket are each given up. */
const PULSE_MS = 10_000;
const MOST_WAITING = 300;

type Message<Kind> = Extract<ToParty, { kind: Kind }>;

interface Room extends ServerContext {
  readonly games: Games;
  isStopping: boolean;
}

class PartyVisitor implements Visitor {
  private presence: Presence | undefined;
  private hasGreeted = false;
  private clock = 0;
  private waiting = 0;
  private recorded = '';
  private readonly work = createQueue();

  constructor(
    private readonly visit: Visit,
    private readonly room: Room,
  ) {
    const pulse = setInterval(() => this.pulse(), PULSE_MS).unref();
    visit.connection.onClose(() => {
      clearInterval(pulse);
      // Those whom a stopping server drops are still expected by the next.
      const leave = async (): Promise<void> =>
        this.presence && !room.isStopping ? store.leaveSeat(room.database, this.presence.sitting) : undefined;
      this.work.add(leave).catch(() => undefined);
    });
  }

  update(update: Uint8Array): void {
    const { structs, ds } = Y.decodeUpdate(update);
    if (structs.length > 0 || ds.clients.size > 0) refuse('role', 'A party cannot be edited.');
  }

  message(given: unknown): void {
    const message = v.parse(ToParty, given);
    if (message.kind === 'sit' || message.kind === 'watch') {
      if (this.hasGreeted) refuse('malformed', 'A connection greets the party once.');
      this.hasGreeted = true;
    }
    if (message.kind === 'sit') this.later(() => this.sit(message));
    else if (message.kind === 'watch') this.check('comment');
    else if (message.kind === 'afresh') {
      this.check('edit');
      this.later(() => this.startAfresh());
    } else if (message.kind === 'share') this.share(message);
    else if (message.kind === 'host') this.later(() => this.host());
    else this.report(message);
  }

  private get seated(): Presence {
    return this.presence ?? refuse('malformed', 'That came before a seat was taken.');
  }

  private check(needed: Role): void {
    checkAccess(this.visit.link, undefined, needed);
  }

  private send(message: FromParty): void {
    this.visit.connection.sendStateless(JSON.stringify(message));
  }

  /** Work on the database is done in order, and not much may pile up. */
  private later(job: () => Promise<void>): void {
    if (this.waiting >= MOST_WAITING) return this.visit.fail(new Refusal('tooMany', 'Too many turns came at once.'));
    this.waiting++;
    void this.work
      .add(job)
      .catch(this.visit.fail)
      .finally(() => this.waiting--);
  }

  /** As the connection's own presence, so that Hocuspocus relays it, and takes it away when the connection ends. */
  private show(changes: Partial<Presence>): void {
    const { connection } = this.visit;
    const presence = (this.presence = { ...this.seated, ...changes });
    if (!connection.document.hasConnection(connection)) return;
    const update = encoding.encode((encoder) => {
      for (const number of [1, presence.sitting, ++this.clock]) encoding.writeVarUint(encoder, number);
      encoding.writeVarString(encoder, JSON.stringify(presence));
    });
    connection.document.applyAwarenessUpdate(connection, update);
  }

  private pulse(): void {
    const { presence, visit, room } = this;
    if (!presence && !allows(visit.link.role, 'comment'))
      return visit.fail(new Refusal('unavailable', 'No seat was taken in time.'));
    if (!presence) return this.send({ kind: 'pulse' });
    this.later(async () => {
      if (await store.renewSeat(room.database, presence.sitting)) this.show({});
      else refuse('unavailable', 'The seat has been given up.');
    });
  }

  private async sit({ round, player, name }: Message<'sit'>): Promise<void> {
    const [{ database }, { project }] = [this.room, this.visit];
    const party = await store.partyOf(database, project);
    if (party?.round !== round) return this.send({ kind: 'round', round: party?.round ?? '' });
    const { seat, sitting, lines } =
      (await store.takeSeat(database, project, player, name)) ??
      refuse('tooMany', `The party is full: all ${MOST_SEATS} seats are taken.`);
    this.presence = { round, seat, sitting, name, arcs: [], reports: 0 };
    await this.welcome(lines);
  }

  private async welcome(lines: number): Promise<void> {
    const [{ database }, { project }, { round, seat, sitting }] = [this.room, this.visit, this.seated];
    const [party, held] = await Promise.all([store.partyOf(database, project), store.heldSeats(database, project)]);
    if (party?.round !== round) return this.send({ kind: 'round', round: party?.round ?? '' });
    const expected = held.filter((other) => other.seat !== seat);
    this.show({});
    this.send({ kind: 'seated', seat, sitting, lines, progress: JSON.parse(party.progress), expected });
  }

  private async host(): Promise<void> {
    if (!(await store.takeHostSeat(this.room.database, this.visit.project, this.seated.sitting))) return;
    this.presence = { ...this.seated, seat: 1, arcs: [] };
    await this.welcome(0);
  }

  private share({ arcs }: Message<'share'>): void {
    const { seat, sitting } = this.seated;
    this.show({ arcs: seat === 1 ? arcs : arcs.map((arc) => ({ ...arc, counts: [] })) });
    const progress = arcs.map(({ chapter, ticked }) => ({ chapter, ticked }));
    if (seat !== 1 || JSON.stringify(progress) === this.recorded) return;
    this.recorded = JSON.stringify(progress);
    this.later(() => store.recordProgress(this.room.database, sitting, progress));
  }

  private report({ turns, standing }: Message<'report'>): void {
    const { sitting } = this.seated;
    this.later(async () => {
      await store.recordTurns(this.room.database, sitting, turns, standing);
      this.show({ reports: this.seated.reports + 1 });
    });
  }

  private async startAfresh(): Promise<void> {
    try {
      const { round } = await this.room.games.afresh(this.visit.project);
      this.visit.connection.document.broadcastStateless(JSON.stringify({ kind: 'round', round } satisfies FromParty));
      this.send({ kind: 'answer' });
    } catch (error) {
      this.send({ kind: 'answer', reason: asRefusal(error, this.room.log).message });
    }
  }
}

export function createPartyRoom(context: ServerContext, games: Games): DocumentKind & { stop(): void } {
  const room: Room = { ...context, games, isStopping: false };
  return {
    role: 'play',
    isHosted: true,
    welcome: (visit) => new PartyVisitor(visit, room),
    stop: () => void (room.isStopping = true),
  };
}
