import type { Company, Progress } from '../../../engine/playtest/remote-party';
import { SeatedPlaythrough } from '../../../engine/playtest/seated-playthrough';
import { resultOf } from '../../../engine/rewards/result';
import { textOf } from '../../../engine/runtime/events';
import type { Game } from '../../../engine/runtime/game';
import { arcsOf, shownStatus, turnsTaken } from '../../../engine/runtime/status';
import { PARTY_LIMITS, type Standing } from '../../team/party';
import type { Keeper } from './kept';

const MOST_KEPT_TURNS = 200;

const cut = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
const title = (text: string): string => cut(text, PARTY_LIMITS.titleLetters);

interface Options {
  readonly seed: number;
  readonly hasHints: boolean;
  readonly onTurn: () => void;
}

/** A player's world, which the browser keeps after every change, and what the designers are shown of it. */
export class OwnWorld {
  readonly playthrough: SeatedPlaythrough;
  private entriesKept: number;

  constructor(
    game: Game,
    private readonly keeper: Keeper,
    { onTurn, ...options }: Options,
  ) {
    const { place, ending } = keeper.get();
    function write(save: string): void {
      if (game.arcs.length > 0)
        throw new Error('a party cannot go back to a save. It is kept for you after every turn.');
      keeper.set({ save });
    }
    const playthrough = new SeatedPlaythrough(game, {
      ...options,
      from: place,
      saves: { read: () => keeper.get().save, write },
      onTurn: () => {
        this.keep();
        onTurn();
      },
    });
    const { world } = playthrough.session;
    if (place && world.is(game.ending)) playthrough.result = { ...resultOf(world, []), phrase: ending ?? null };
    this.playthrough = playthrough;
    // The look around after a reload is no turn.
    this.entriesKept = place ? 1 : 0;
    this.keep();
  }

  hear(company: Company, recorded?: readonly Progress[]): void {
    this.playthrough.hear(company, recorded);
    if (this.playthrough.entries.length > this.entriesKept) this.keep();
  }

  standing(): Standing {
    const {
      party,
      session: { world },
    } = this.playthrough;
    const [{ room, score, maxScore, rank, ending }, { earned }] = [shownStatus(world), this.keeper.get()];
    return {
      room: title(room),
      score,
      maxScore,
      rank: rank && title(rank),
      ending,
      ledger: world.game.program.scores
        .slice(0, PARTY_LIMITS.scores)
        .map(({ name, worth }, at) => ({ name: title(name), worth, turn: earned[at] ?? undefined })),
      arcs: arcsOf(world)
        .slice(0, PARTY_LIMITS.arcs)
        .map(({ arc, chapter, steps }) => ({
          name: title(arc.name),
          chapter: chapter && title(chapter.title),
          steps: steps.map((step) => {
            const [{ met, got, want }, note] = [step, step.met ? undefined : party?.noteOn(step)];
            return { title: title(step.title), met, got, want, note: note && title(note) };
          }),
        })),
    };
  }

  private keep(): void {
    const {
      entries,
      place,
      result,
      session: { world },
    } = this.playthrough;
    const { turns, earned } = this.keeper.get();
    const next = (turns.at(-1)?.line ?? -1) + 1;
    const fresh = entries.slice(this.entriesKept).map(({ input, events }, at) => ({
      line: next + at,
      input: input && cut(input, PARTY_LIMITS.turnLetters / 4),
      text: cut(textOf(events), PARTY_LIMITS.turnLetters),
    }));
    this.entriesKept = entries.length;
    this.keeper.set({
      place,
      ending: result?.phrase ?? undefined,
      turns: [...turns, ...fresh].slice(-MOST_KEPT_TURNS),
      earned: world.game.earned.map((slot, at) => (world.is(slot) ? (earned[at] ?? turnsTaken(world)) : null)),
    });
  }
}
