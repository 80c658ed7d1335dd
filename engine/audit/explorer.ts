import { type Causes, causesOf } from '../causes/causes';
import type { Invariants } from '../causes/invariants';
import type { Game } from '../runtime/game';
import { DeadEnds } from './dead-ends';
import { EveryMove } from './every-move';
import { MissedSteps } from './missed-steps';
import { IDLING, Moves } from './moves';
import { ReachedGoals } from './reached-goals';
import { breadthFirst, type FirstDead, harmLast, noveltyFirst, type Search } from './searches';
import { mayNeedBagging, needsThrowing, type Slice, sliceOf, wholeSliceOf } from './slice';
import { Space, type SpaceOptions } from './space';
import { hasTooManyPairs } from './triggering';
import { playPath } from './witness';

export interface ExplorerOptions {
  /** Left out, it is 1, or another if the game is won only with other dice. */
  readonly seed?: number | undefined;
  readonly huntsDeadEnds: boolean;
  /** Every part of the story is played here, so a search that finds nothing proves something. */
  readonly canProve: boolean;
  /** For tests of the searches that choose their moves. */
  readonly triesEveryMove: boolean;
}

/** A search that saw every state, and the goals that it met. */
export interface Proof {
  readonly space: Space;
  readonly goals: ReadonlySet<string>;
}

const LONGEST_WAIT = 5000;
/** In 32-bit words. Together they keep an audit within 500 MB. */
const WORDS = {
  novel: 10_000_000,
  proof: 10_000_000,
  harm: 12_000_000,
  roaming: 3_000_000,
  hasty: 3_000_000,
  win: 2_000_000,
  whole: 2_000_000,
};
/** The search of every move is given up after this many turns, and is not begun with more things than this. */
const [MOST_WHOLE_TURNS, MOST_WHOLE_THINGS] = [600_000, 40];
export const MOST_PROVED_THINGS = 6000;
const MOST_SEEDS = 64;
/** A win is what is asked first. If none has come after so many turns, a hasty search gets this many shares of the time. */
const [TURNS_BEFORE_HASTE, HASTY_SHARE] = [5000, 12];
const TURNS_BEFORE_PROBING = 5000;

type Name = keyof typeof WORDS | 'whole-harm' | 'probe';

/** Several searches of one story, taken in turns. */
export class Explorer {
  readonly game: Game;
  /** Nothing until it has been prepared. */
  slice: Slice | undefined;
  readonly reached: ReachedGoals;
  readonly deadEnds = new DeadEnds();
  readonly missedSteps = new MissedSteps();
  /** The search that heads for milestones, with the seed's dice. */
  novel: Space | undefined;
  /** A search for the win alone, with no deadlines, once it has seen every state and none wins. */
  winless: Space | undefined;
  /** Known only from the search of every move, which goes breadth first. */
  fewestTurnsToWin: number | undefined;
  /** Once the hunt for dead ends has seen every state that play can reach. */
  hunted: { readonly hasDeadStates: boolean; readonly areAllListed: boolean } | undefined;
  private readonly proofs: { chosen?: Proof; whole?: Proof } = {};
  private readonly running = new Map<
    Name,
    { readonly space: Space; readonly search: Search; readonly end: (isWhole: boolean) => void }
  >();
  private readonly spaces = new Set<Space>();
  private readonly retired = { states: 0, turns: 0 };
  private rounds = 0;
  private hasHastened = false;
  private mayBeWon = true;
  /** The last hunt for dead ends, whose commands hold for one seed only. */
  private hunt: [name: 'harm' | 'whole-harm', slice: Slice, moves: SpaceOptions['moves']] | undefined;

  constructor(
    private readonly invariants: Invariants,
    private readonly options: ExplorerOptions,
  ) {
    this.game = invariants.game;
    this.reached = new ReachedGoals(this.game, options.seed ?? 1);
  }

  /** Starts the searches, with a pause after each part of that. */
  *prepare(mayBeWon: boolean): Generator<void, void> {
    const { game, options } = this;
    this.mayBeWon = mayBeWon;
    const causes = yield* causesOf(this.invariants);
    yield;
    const slice = sliceOf(causes);
    this.slice = slice;
    yield;
    this.startNovel(slice, new Moves(slice, false));
    yield;
    if (this.isVast) return;
    this.startProof(slice);
    yield;
    if (options.canProve && mayBeWon && !hasTooManyPairs(causes)) this.startWin(sliceOf(causes, 'win'));
    if (options.canProve && options.huntsDeadEnds && mayBeWon) {
      const harmSlice = sliceOf(causes, 'harm');
      yield;
      this.startHunt('harm', harmSlice);
    }
    if (options.canProve && options.triesEveryMove && game.things.length <= MOST_WHOLE_THINGS) this.startWhole(causes);
    for (const { turn } of slice.deadlines) {
      const turns = turn - (game.program.conventions.openingTakesTurn ? 1 : 0);
      const path = turn > LONGEST_WAIT ? [] : Array.from({ length: turns }, () => IDLING);
      const played = playPath(game, this.reached.seed, path);
      if (played) this.reached.record(path, played);
    }
  }

  get progress(): { readonly states: number; readonly turns: number } {
    let { states, turns } = this.retired;
    for (const space of this.spaces) [states, turns] = [states + space.table.count, turns + space.turns];
    return { states, turns };
  }

  /** The searches that still have their states. */
  get experience(): readonly Space[] {
    return [...this.spaces];
  }

  /** Nothing while a search of chosen moves lacks a goal that another has met, since it has then left out too much. */
  get proof(): Proof | undefined {
    const { chosen, whole } = this.proofs;
    if (whole ?? !chosen) return whole;
    const isLate = (goal: string): boolean => this.lateGoals.has(goal);
    return [...this.reached.possible].every(
      (goal) => chosen?.goals.has(goal) || isLate(goal) || !/^(site|win)/.test(goal),
    )
      ? chosen
      : undefined;
  }

  private get lateGoals(): ReadonlySet<string> {
    return new Set([...(this.slice?.lateEndings ?? [])].map((site) => `site ${site}`));
  }

  get isSpent(): boolean {
    return this.running.size === 0;
  }

  get wholeProof(): Proof | undefined {
    return this.proofs.whole;
  }

  /** No search of so large a story ends, and there is memory for only one. */
  private get isVast(): boolean {
    return this.game.things.length > MOST_PROVED_THINGS;
  }

  private get hasDice(): boolean {
    return (this.slice?.relevant.rolls.size ?? 0) > 0;
  }

  /** Does a little more, and says whether there is more to do. */
  advance(): boolean {
    for (const [name, { space, search, end }] of this.running) {
      const isSpent = name.startsWith('whole') && space.turns > MOST_WHOLE_TURNS;
      let step = isSpent ? { done: true, value: false } : search.next();
      for (let taken = 1; name === 'hasty' && taken < HASTY_SHARE && !step.done; taken++) step = search.next();
      if (step.done && this.running.delete(name)) end(step.value === true);
    }
    if (this.reached.possible.has('win')) this.stop('win');
    this.hasten();
    if (this.hasDice) this.tryOtherDice();
    return this.running.size > 0;
  }

  private open(
    slice: Slice,
    moves: SpaceOptions['moves'],
    options: Partial<SpaceOptions> & Pick<SpaceOptions, 'mostWords'>,
  ): Space {
    const space = new Space(slice, { seed: this.reached.seed, dice: 'both', moves, ...options });
    this.spaces.add(space);
    return space;
  }

  private retire(space: Space): void {
    this.reached.release(space);
    this.spaces.delete(space);
    this.retired.states += space.table.count;
    this.retired.turns += space.turns;
  }

  private stop(...names: Name[]): void {
    for (const name of names) this.running.delete(name);
  }

  private startNovel(slice: Slice, moves: SpaceOptions['moves']): void {
    const mostWords = this.isVast ? WORDS.novel / 2 : WORDS.novel;
    const space = this.open(slice, moves, { dice: 'rolled', mostWords });
    this.reached.watch(space);
    this.running.set('novel', { space, search: noveltyFirst(space), end: () => this.roam(space) });
    this.novel = space;
  }

  private hasten(): void {
    const { novel, reached, running } = this;
    const isWanted = this.mayBeWon && !this.isVast && !this.winless && !this.proof && !reached.possible.has('win');
    const hasty = running.get('hasty');
    if (hasty && !isWanted && running.delete('hasty')) hasty.end(false);
    if (!isWanted || this.hasHastened || !novel || novel.turns < TURNS_BEFORE_HASTE) return;
    this.hasHastened = true;
    const space = this.open(novel.slice, novel.options.moves, { dice: 'rolled', mostWords: WORDS.hasty });
    reached.watch(space);
    running.set('hasty', { space, search: noveltyFirst(space, 0, true), end: () => this.retire(space) });
  }

  /** Once a search has filled its table, or its dice have lost, another begins with other leanings and so finds other states. */
  private roam(last: Space): void {
    const wantsOtherDice = this.wantsOtherDice && this.rounds < MOST_SEEDS;
    if (last !== this.novel) this.retire(last);
    if (this.isVast || (this.proof && !wantsOtherDice) || !(last.isFull || wantsOtherDice)) return;
    const round = ++this.rounds;
    const seed = this.reached.seed + (wantsOtherDice ? round : 0);
    const space = this.open(last.slice, last.options.moves, { dice: 'rolled', seed, mostWords: WORDS.roaming });
    this.reached.watch(space);
    this.running.set('roaming', { space, search: noveltyFirst(space, round), end: () => this.roam(space) });
  }

  private get wantsOtherDice(): boolean {
    const { options, reached, proof } = this;
    return (
      this.hasDice &&
      options.seed === undefined &&
      this.mayBeWon &&
      proof?.goals.has('win') !== false &&
      !reached.proof('win')
    );
  }

  private tryOtherDice(): void {
    const { reached, novel } = this;
    if (novel && reached.possible.has('win') && this.wantsOtherDice && reached.takeLuckySeed()) {
      this.stop('roaming');
      this.retire(novel);
      this.startNovel(novel.slice, novel.options.moves);
      if (this.hunt) this.startHunt(...this.hunt);
    }
    // With dice, the seeded search may never run out of states. It stops once it has all that is possible.
    if (this.proof && this.running.has('novel') && [...reached.possible].every((goal) => reached.proof(goal)))
      this.stop('novel');
  }

  private settle(): void {
    if (!this.hasDice && this.proofs.chosen) this.stop('novel', 'roaming');
    if (this.proof?.goals.has('win') === false) this.stop('harm', 'probe');
  }

  private startProof(slice: Slice): void {
    const space = this.open(slice, new Moves(slice, true), { triesLists: slice.isHurried, mostWords: WORDS.proof });
    const goals = this.reached.watch(space);
    const end = (isWhole: boolean): void => {
      if (space.isFull) this.retire(space);
      if (isWhole && this.options.canProve) this.proofs.chosen = { space, goals };
      if (isWhole) this.settle();
    };
    this.running.set('proof', { space, search: breadthFirst(space), end });
  }

  /** Scores and a deadline can make a search endless that would soon end without them. */
  private startWin(slice: Slice): void {
    const options = { timeless: true, triesLists: slice.isHurriedWithoutDeadlines, mostWords: WORDS.win };
    const space = this.open(slice, new Moves(slice, false), options);
    space.onState = (state) => void (space.endings.at(state) === 1 && this.stop('win'));
    const end = (isWhole: boolean): void => {
      if (isWhole) this.winless = space;
      if (isWhole && !this.reached.possible.has('win')) this.stop('harm', 'probe');
    };
    this.running.set('win', { space, search: breadthFirst(space), end });
  }

  private startWhole(causes: Causes): void {
    const slice = wholeSliceOf(causes);
    const moves = new EveryMove(slice);
    const space = this.open(slice, moves, { triesLists: true, mostWords: WORDS.whole });
    const goals = this.reached.watch(space);
    const tell = space.onState;
    space.onState = (state) => {
      tell(state);
      if (space.endings.at(state) === 1 && !space.isLossy) this.fewestTurnsToWin ??= space.depthOf(state);
    };
    const end = (isWhole: boolean): void => {
      if (!isWhole) return;
      this.proofs.whole = { space, goals };
      this.stop('harm', 'probe');
      this.settle();
      if (this.options.huntsDeadEnds && goals.has('win')) this.startHunt('whole-harm', slice, moves);
    };
    this.running.set('whole', { space, search: breadthFirst(space), end });
  }

  private startHunt(
    name: 'harm' | 'whole-harm',
    slice: Slice,
    moves: SpaceOptions['moves'] = new Moves(slice, false),
  ): void {
    this.hunt = [name, slice, moves];
    this.deadEnds.clear();
    this.missedSteps.clear();
    this.hunted = undefined;
    const space = this.open(slice, moves, {
      timeless: true,
      keepsEdges: true,
      triesLists: slice.isHurriedWithoutDeadlines,
      mostWords: WORDS.harm,
    });
    const { deadEnds, missedSteps, reached } = this;
    const seesEveryStep = name === 'whole-harm' || !mayNeedBagging(slice);
    let last: readonly FirstDead[] = [];
    const search = harmLast(space, function* (firsts, graph) {
      last = firsts;
      yield* deadEnds.take(space, firsts, reached.seed);
      if (seesEveryStep) yield* missedSteps.take(graph, reached.seed);
      return deadEnds.isFull;
    });
    const end = (isWhole: boolean): void => {
      if (isWhole && (name === 'whole-harm' || !needsThrowing(slice)))
        this.hunted = { hasDeadStates: last.length > 0, areAllListed: deadEnds.tellsOf(space, last) };
      if (isWhole) this.stop('probe');
      if (space.isFull) this.retire(space);
    };
    this.running.set(name, { space, search, end });
    if (name === 'harm' && slice.relevant.rolls.size === 0) this.startProbe(space);
  }

  /** In a large story the hunt may never get to the moves that do harm, so these are also tried along a win. */
  private startProbe(hunt: Space): void {
    const { deadEnds, reached, running } = this;
    const space = this.open(hunt.slice, hunt.options.moves, { ...hunt.options, keepsEdges: false });
    function* search(): Search {
      while (hunt.turns < TURNS_BEFORE_PROBING || !reached.possible.has('win')) {
        if (!running.has('harm') && !hunt.isFull) return false;
        if (running.size === 1) break;
        yield;
      }
      const win = reached.proof('win');
      if (win) yield* deadEnds.probe(space, win.path, reached.seed);
      return false;
    }
    this.running.set('probe', { space, search: search(), end: () => undefined });
  }
}
