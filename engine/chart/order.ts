import { EveryMove } from '../audit/every-move';
import type { Link } from '../audit/because/link';
import type { Turn } from '../audit/lists';
import { Moves } from '../audit/moves';
import type { Answer } from '../audit/report';
import { breadthFirst, noveltyFirst, type Search } from '../audit/searches';
import { shortened } from '../audit/shortening';
import { sliceOf, wholeSliceOf } from '../audit/slice';
import { Space } from '../audit/space';
import { playPath } from '../audit/witness';
import { type Causes, causesOf } from '../causes/causes';
import { Invariants } from '../causes/invariants';
import { isWhollyPlayed } from '../causes/reach/reach';
import type { Program } from '../compiler/program/program';
import { capitalize } from '../compiler/text/names';
import { series } from '../compiler/text/wording';
import type { World } from '../runtime/game';
import { loadGame } from '../runtime/load';
import type { Dependency } from './chart';
import { milestoneInWords } from './milestones';
import { Probed } from './probes';

/** A shortcut is `found` with its commands and their seed, or `impossible`. */
export interface Shortcut extends Omit<Answer, 'because'> {
  readonly seed?: number;
}

export interface ShortcutOptions {
  readonly seed: number;
  readonly capabilities?: Iterable<string> | undefined;
  readonly triesEveryMove?: boolean;
}

const [WON, LOST] = [1, 2];
const MOST_WORDS = 2_000_000;
const [MOST_WHOLE_TURNS, MOST_WHOLE_THINGS] = [600_000, 40];
const SEEDS_TRIED = 32;

/** Looks for a play in which `after` happens, and none of `before` has by the end of that turn. */
class ShortcutSearch {
  turns = 0;

  constructor(
    private readonly probed: Probed,
    private readonly causes: Causes,
    private readonly wanted: Dependency,
    private readonly options: ShortcutOptions,
  ) {}

  private readonly isSkipped = (world: World): boolean =>
    !this.wanted.before.some((milestone) => this.probed.hasHappened(world, milestone));

  private readonly arrives = (world: World): boolean =>
    this.probed.hasHappened(world, this.wanted.after) && this.isSkipped(world);

  /** The search sees a game that is won by the shortcut, and lost by taking the proper way or by any other ending. */
  private readonly afterTurn = (world: World): void => {
    const { ending } = world.game;
    if (this.arrives(world)) world.set(ending, WON);
    else if (world.is(ending) || !this.isSkipped(world)) world.set(ending, LOST);
  };

  private replay(space: Space, state: number): Shortcut | undefined {
    const [{ game }, path] = [this.causes, space.pathTo(state)];
    for (let tries = 0; tries < (space.slice.relevant.rolls.size > 0 ? SEEDS_TRIED : 1); tries++) {
      const seed = this.options.seed + tries;
      const play = (turns: readonly Turn[]): string[] | undefined =>
        playPath(game, seed, turns, this.arrives)?.commands;
      const commands = play(path) && (play(shortened(game, seed, path, this.arrives)) ?? play(path));
      if (commands) return { verdict: 'found', commands, seed };
    }
    return undefined;
  }

  /** `impossible` if the search sees every state and none wins. */
  private *follow(space: Space, order: (space: Space) => Search, mostTurns: number): Generator<void, Shortcut> {
    const wins: number[] = [];
    let [hasWon, counted] = [false, 0];
    space.onState = (state) => void (space.endings.at(state) === WON && wins.push(state));
    for (const search = order(space); space.turns < mostTurns; yield) {
      const { done, value: isWhole } = search.next();
      [this.turns, counted] = [this.turns + space.turns - counted, space.turns];
      for (const state of wins.splice(0, 3)) {
        hasWon = true;
        const found = this.replay(space, state);
        if (found) return found;
      }
      if (done) return { verdict: isWhole && !hasWon ? 'impossible' : 'unknown' };
    }
    return { verdict: 'unknown' };
  }

  /** Only the search of every move proves anything: the other chooses its moves to make progress, and not to avoid it. */
  *run(): Generator<void, Shortcut> {
    const { causes, afterTurn, options, wanted } = this;
    const shared = { seed: options.seed, mostWords: MOST_WORDS, afterTurn };
    const slice = sliceOf(causes);
    const chosen = new Space(slice, { ...shared, moves: new Moves(slice, true), dice: 'rolled' });
    const found = yield* this.follow(chosen, noveltyFirst, Infinity);
    const isSmall = causes.game.things.length <= MOST_WHOLE_THINGS && options.triesEveryMove !== false;
    if (found.commands || !isSmall || !isWhollyPlayed(causes.invariants))
      return found.commands ? found : { verdict: 'unknown' };
    const all = wholeSliceOf(causes);
    const whole = new Space(all, { ...shared, moves: new EveryMove(all), dice: 'both', triesLists: true });
    const answer = yield* this.follow(whole, breadthFirst, MOST_WHOLE_TURNS);
    // A search that merges turns never waits for a deadline.
    const isLate = wanted.after.effects.some(({ site }) => all.lateEndings.has(site));
    return isLate && !answer.commands ? { verdict: 'unknown' } : answer;
  }
}

/** With nothing `before`, it is the way to a milestone. It yields the turns that it has played so far. */
export function* shortcutFor(
  program: Program,
  wanted: Dependency,
  options: ShortcutOptions,
): Generator<number, Shortcut> {
  const probed = new Probed(program, [...wanted.before, wanted.after], wanted.after);
  const preparing = causesOf(new Invariants(loadGame(probed.program, options)));
  let prepared = preparing.next();
  for (; !prepared.done; prepared = preparing.next()) yield 0;
  const search = new ShortcutSearch(probed, prepared.value, wanted, options);
  const work = search.run();
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield search.turns;
  }
}

export function shortcutInWords(program: Program, { before, after }: Dependency): Link['message'] {
  const skipped = series(
    before.map((one) => milestoneInWords(program, one)),
    'or',
  );
  return `${capitalize(milestoneInWords(program, after))} is drawn after ${skipped}, but can come without ${before.length > 1 ? 'either' : 'it'}.`;
}
