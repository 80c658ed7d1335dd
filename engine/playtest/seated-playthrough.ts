import { wordsOf } from '../commands/lexicon';
import { Playthrough, type PlaythroughOptions } from '../rewards/playthrough';
import { textOf } from '../runtime/events';
import type { Game, World } from '../runtime/game';
import { parseSave, saveWorld } from '../runtime/saves';
import { type Company, type Progress, RemoteParty } from './remote-party';

export interface SeatOptions extends Pick<PlaythroughOptions, 'seed' | 'saves' | 'hasHints' | 'from'> {
  /** After each of the player's lines. */
  readonly onTurn?: () => void;
}

/** A playthrough in one seat of a real party. A story without arcs is played as it is alone. */
export class SeatedPlaythrough extends Playthrough {
  readonly party: RemoteParty | undefined;
  private readonly latest: { place: string | undefined };
  private readonly onTurn: SeatOptions['onTurn'];

  constructor(game: Game, { onTurn, ...options }: SeatOptions) {
    const latest: { place: string | undefined; party?: RemoteParty } = { place: options.from };
    const onWorld = (world: World): void =>
      void (latest.party = game.arcs.length > 0 ? new RemoteParty(world) : undefined);
    super(game, { ...options, onWorld, onPlace: (place) => (latest.place = place ?? latest.place) });
    [this.party, this.latest, this.onTurn] = [latest.party, latest, onTurn];
  }

  /** To carry on from. It holds what the party has done since the player's last line, and an ending too. */
  get place(): string {
    return JSON.stringify({ ...parseSave(this.latest.place ?? ''), ...parseSave(saveWorld(this.session.world)) });
  }

  override send(input: string, isOffered?: boolean): void {
    this.keepingTicks(() => super.send(input, isOffered));
    this.onTurn?.();
  }

  hear(company: Company, recorded?: readonly Progress[]): void {
    const events = this.keepingTicks(() => this.party?.hear(company, recorded)) ?? [];
    if (events.length === 0) return;
    for (const word of wordsOf(textOf(events))) this.read.add(word);
    this.media.follow(this.entries.length, events);
    this.entries.push({ input: undefined, events });
    this.noteEnding(events);
  }

  /** A tick is the whole party's, so UNDO goes back no further than the latest. */
  private keepingTicks<Result>(act: () => Result): Result {
    const before = JSON.stringify(this.party?.progress);
    const result = act();
    if (JSON.stringify(this.party?.progress) !== before) this.session.forgetUndo();
    return result;
  }
}
