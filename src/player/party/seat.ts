import type { PartyView } from '../../../components/party/party-view';
import type { Publication } from '../../../engine/export/publication';
import type { Peer, Progress } from '../../../engine/playtest/remote-party';
import type { KeyStore } from '../../../engine/rewards/bests';
import { CAPABILITIES } from '../../../engine/runtime/capabilities';
import type { Game } from '../../../engine/runtime/game';
import { loadGame } from '../../../engine/runtime/load';
import { messageOf } from '../../storage/format';
import { isCutOff, teamApi, TeamError } from '../../studio/team/api';
import { type Attempt, keepTrying } from '../../studio/team/attempts';
import type { Credentials } from '../../studio/team/membership';
import { type Line, openLine } from '../../studio/team/party-line';
import { type FromParty, PARTY_LIMITS, presentIn } from '../../team/party';
import { REFUSALS } from '../../team/protocol';
import { createKeeper, type Keeper, NO_WORLD } from './kept';
import { OwnWorld } from './own-world';

/** For so long after sitting down, a seat that was taken counts as present, so that no `each` step ticks without it. */
const EXPECTING_MS = 8000;

/** One connection's hold on the seat, and what has been sent over it. */
interface SeatHold {
  readonly line: Line;
  readonly number: number;
  expected: readonly Omit<Peer, 'arcs'>[];
  lines: number;
  shares?: string;
  standing?: string;
}

export interface SeatOptions extends Credentials {
  readonly storage: KeyStore;
  readonly signal: AbortSignal;
  readonly onChange: () => void;
}

/** A play link's holder, from fetching the game to playing it, through as many connections as that takes. */
export class Seat {
  view: PartyView = { name: '', seat: undefined, peers: [], trouble: undefined, isShutOut: false, isAfresh: false };
  publication: Publication | undefined;
  keeper: Keeper | undefined;
  own: OwnWorld | undefined;
  private game: Game | undefined;
  private print = '';
  private round = '';
  private hasJoined = false;
  private attempt: Attempt | undefined;
  private sitting: SeatHold | undefined;
  private lastSeen: readonly Peer[] = [];
  private readonly leaving = new AbortController();

  constructor(private readonly options: SeatOptions) {
    options.signal.addEventListener('abort', () => this.leaving.abort());
    keepTrying(
      this.leaving.signal,
      (attempt) => this.connect(attempt),
      (error) => this.drop(error),
    );
  }

  join(name: string): void {
    this.hasJoined = true;
    this.keeper?.set({ name });
    this.show({ name });
    this.attempt?.end();
  }

  takeOverAsHost(): void {
    this.sitting?.line.send({ kind: 'host' });
  }

  /** A new world in the same seat, which catches up as a latecomer's does. */
  startAgain(): void {
    const progress = this.own?.playthrough.party?.progress;
    this.keeper?.set({ place: undefined, ending: undefined, earned: [] });
    this.open();
    this.hear(progress);
  }

  private show(changes: Partial<PartyView>): void {
    this.view = { ...this.view, ...changes };
    this.options.onChange();
  }

  private async connect(attempt: Attempt): Promise<void> {
    const { server, token, storage } = this.options;
    const api = teamApi(this.options, attempt.signal);
    this.attempt = attempt;
    const { project } = await api.link();
    if (project === undefined) throw new TeamError('This is not a play link.', REFUSALS.link);
    const { round, print } = await api.party(project);
    const publication = print === this.print ? undefined : await api.partyGame(project, print);
    attempt.signal.throwIfAborted();
    const keeper = (this.keeper ??= createKeeper(storage, project));
    if (publication)
      [this.publication, this.print, this.game] = [
        publication,
        print,
        loadGame(publication.program, { capabilities: CAPABILITIES }),
      ];
    if (round !== this.round) this.beginRound(keeper, round);
    const { player, name } = keeper.get();
    if (!this.hasJoined) return this.show({ name, trouble: undefined });
    const line: Line = openLine(attempt, {
      server,
      token,
      project,
      greeting: { kind: 'sit', round, player, name },
      onPresence: () => this.hear(),
      onMessage: (message) => {
        if (message.kind === 'round' && message.round !== round) attempt.end();
        if (message.kind === 'seated') this.sit(attempt, line, message);
      },
    });
  }

  private beginRound(keeper: Keeper, round: string): void {
    const kept = keeper.get();
    [this.round, this.own] = [round, undefined];
    if (kept.round === round) this.hasJoined ||= kept.place !== undefined;
    else keeper.set({ round, ...NO_WORLD });
    this.show({ isAfresh: kept.round !== round && kept.place !== undefined });
  }

  private open(): void {
    const { game, keeper, publication } = this;
    if (!game || !keeper || !publication) return;
    const onTurn = (): void => {
      this.tell();
      this.show({ isAfresh: false });
    };
    this.own = new OwnWorld(game, keeper, {
      seed: Date.now() % 2 ** 31,
      hasHints: publication.presentation.hints,
      onTurn,
    });
  }

  private sit(attempt: Attempt, line: Line, message: Extract<FromParty, { kind: 'seated' }>): void {
    const { seat, lines, progress } = message;
    const expected = [...message.expected, ...this.lastSeen].filter((peer) => peer.seat !== seat);
    const sitting: SeatHold = { line, number: message.sitting, expected, lines };
    [this.sitting, this.lastSeen] = [sitting, []];
    attempt.succeed();
    if (!this.own) this.open();
    const timer = setTimeout(() => {
      sitting.expected = [];
      this.hear();
    }, EXPECTING_MS);
    attempt.signal.addEventListener('abort', () => clearTimeout(timer));
    this.view = { ...this.view, seat, trouble: undefined };
    this.hear(progress);
  }

  private drop(error: unknown): void {
    if (this.sitting) this.lastSeen = this.view.peers;
    this.sitting = undefined;
    this.view = { ...this.view, trouble: error ? messageOf(error) : undefined, isShutOut: isCutOff(error) };
    this.hear();
  }

  private hear(recorded?: readonly Progress[]): void {
    const {
      sitting,
      view: { seat = 1 },
    } = this;
    const present = presentIn(sitting?.line.states() ?? [], this.round);
    if (sitting && present.some((peer) => peer.seat === seat && peer.sitting > sitting.number)) {
      this.leaving.abort();
      this.sitting = undefined;
      return this.show({
        trouble: 'Your seat is now in another tab. Reload this one to play here.',
        isShutOut: true,
        peers: [],
      });
    }
    // This page has only the seat that it was last told of, whatever is still on its way.
    const heard = present.filter((peer) => peer.sitting !== sitting?.number || peer.seat === seat);
    if (sitting) sitting.expected = sitting.expected.filter((one) => !heard.some((peer) => peer.seat === one.seat));
    const awaited = new Map(sitting?.expected.map((peer) => [peer.seat, { ...peer, arcs: [] }]));
    const peers = [...heard, ...awaited.values()].sort((a, b) => a.seat - b.seat);
    this.own?.hear({ seat, peers }, recorded);
    this.tell();
    this.show({ peers });
  }

  /** Sends whatever has changed: shares for the party, and the rest for the designers. */
  private tell(): void {
    const { sitting, own, keeper } = this;
    if (!sitting || !own || !keeper) return;
    const [arcs, standing] = [own.playthrough.party?.shares().slice(0, PARTY_LIMITS.arcs) ?? [], own.standing()];
    const [sharesText, standingText] = [JSON.stringify(arcs), JSON.stringify(standing)];
    if (sharesText !== sitting.shares) sitting.line.send({ kind: 'share', arcs });
    const turns = keeper.get().turns.filter(({ line }) => line >= sitting.lines);
    sitting.lines = (turns.at(-1)?.line ?? sitting.lines - 1) + 1;
    while (turns.length > 0) sitting.line.send({ kind: 'report', turns: turns.splice(0, PARTY_LIMITS.turnsAtOnce) });
    if (standingText !== sitting.standing) sitting.line.send({ kind: 'report', turns: [], standing });
    [sitting.shares, sitting.standing] = [sharesText, standingText];
  }
}
