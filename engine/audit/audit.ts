import { Causes } from '../causes/causes';
import type { Program } from '../compiler/program/program';
import { DEFAULT_THRESHOLDS, starsFor, type Thresholds } from '../rewards/stars';
import type { Game, World } from '../runtime/game';
import { loadGame } from '../runtime/load';
import { bestOf, endingsOf, lateEndings, reachOf, routesOf } from './answers';
import { findingsOf } from './findings';
import { IDLING } from './moves';
import { type EndingSite, MOST_PUZZLE_STATES, puzzleGraph } from './puzzles';
import { type Answer, type AuditReport, starBasis } from './report';
import { breadthFirst, harmLast, noveltyFirst, type Search } from './searches';
import { ReachedGoals } from './reached-goals';
import { type Slice, sliceOf } from './slice';
import { Space, type SpaceOptions } from './space';
import { playPath } from './witness';

export interface AuditOptions {
  readonly seed?: number;
  readonly thresholds?: Thresholds;
  /** Publishing has no use for dead ends. */
  readonly huntsDeadEnds?: boolean;
  readonly capabilities?: Iterable<string>;
}

const MOST_DEAD_ENDS_TRIED = 40;
const LONGEST_WAIT = 5000;

/** Whether a world that was really played agrees with a searched state in all that the search keeps. */
function isSameState({ keySlots, slice, table }: Space, state: number, world: World): boolean {
  return keySlots.every((slot) => {
    const most = (slice.relevant.bounds.get(slot) ?? Infinity) + 1;
    return (
      slot === world.game.turn || Math.min(world.get(slot), most) === Math.min(table.valueOf(state, slot) ?? NaN, most)
    );
  });
}

/** Several searches of one story, taken in turns. Call `advance` for as long as there is time, and `report` at any point. */
export class Audit {
  readonly reached: ReachedGoals;
  private readonly game: Game;
  private readonly slice: Slice;
  private readonly seed: number;
  private readonly endings: readonly EndingSite[];
  private readonly spaces: Space[] = [];
  private readonly running = new Map<'novel' | 'proof' | 'harm', Search>();
  private readonly novel: Space;
  private readonly proof: Space;
  private readonly canProve: boolean;
  private isProved = false;
  private isUnwinnable = false;
  private stuck: Answer = { verdict: 'unknown' };

  constructor(
    program: Program,
    private readonly options: AuditOptions = {},
  ) {
    const game = (this.game = loadGame(program, { capabilities: options.capabilities }));
    const causes = new Causes(game);
    this.seed = options.seed ?? 1;
    this.slice = sliceOf(causes);
    this.endings = endingsOf(game);
    this.reached = new ReachedGoals(game, this.seed);
    this.canProve =
      program.unsimulated.every((feature) => feature === 'hatches') &&
      (program.unsimulated.length === 0 || program.actions.every(({ grammar }) => grammar.patterns.length > 0));
    this.novel = this.open(this.slice, { strict: false, dice: 'rolled' });
    this.proof = this.open(this.slice, { strict: true, dice: 'both' });
    this.running.set('novel', noveltyFirst(this.novel)).set('proof', breadthFirst(this.proof));
    if (options.huntsDeadEnds !== false && this.canProve) {
      const harm = new Space(sliceOf(causes, true), {
        seed: this.seed,
        strict: false,
        dice: 'both',
        timeless: true,
        keepsEdges: true,
      });
      this.spaces.push(harm);
      this.running.set(
        'harm',
        harmLast(harm, (dead) => this.acceptDeadEnd(harm, dead)),
      );
    }
    for (const { turn } of this.slice.deadlines) {
      const turns = turn - (program.conventions.openingTakesTurn ? 1 : 0);
      const played =
        turn > LONGEST_WAIT ? undefined : playPath(game, this.seed, Array.from({ length: turns }, () => IDLING).flat());
      if (played) this.reached.record(played, this.novel);
    }
  }

  get progress(): { readonly states: number; readonly turns: number } {
    return {
      states: this.spaces.reduce((sum, { table }) => sum + table.count, 0),
      turns: this.spaces.reduce((sum, { turns }) => sum + turns, 0),
    };
  }

  /** Does a little more, and says whether there is more to do. */
  advance(): boolean {
    for (const [name, search] of this.running) {
      const step = search.next();
      if (!step.done) continue;
      this.running.delete(name);
      if (name === 'harm' && step.value) this.stuck = { verdict: 'impossible' };
      if (name !== 'proof') continue;
      this.isProved = step.value && this.canProve;
      if (this.isProved && !this.reached.possible.has('win')) this.running.delete('harm');
      if (step.value && this.slice.relevant.rolls.size === 0) this.running.delete('novel');
    }
    // With dice, the seeded search never runs out of states. It stops once it has all that is possible.
    if (this.isProved && [...this.reached.possible].every((goal) => this.reached.proof(goal)))
      this.running.delete('novel');
    return this.running.size > 0;
  }

  report(withPuzzles = true): AuditReport {
    const { game, reached, isProved } = this;
    const { maxScore } = game;
    const answer = (goal: string, isRuledOut = false): Answer => {
      const played = reached.proof(goal);
      return played
        ? { verdict: 'found', commands: played.commands }
        : { verdict: isRuledOut || (isProved && !reached.possible.has(goal)) ? 'impossible' : 'unknown' };
    };
    const win = answer('win', this.isUnwinnable || (this.canProve && !this.endings.some(({ kind }) => kind === 'win')));
    const best = bestOf(reached, maxScore, isProved);
    const reach = reachOf(game, answer, best.proved ? best.score : maxScore, this.canProve);
    const late = lateEndings(this.slice);
    const endings = this.endings.map((ending) => ({
      ...ending,
      ...(late.has(ending.site) && !reached.proof(`site ${ending.site}`)
        ? { verdict: 'unknown' as const }
        : answer(`site ${ending.site}`)),
    }));
    const thresholds = this.options.thresholds ?? DEFAULT_THRESHOLDS;
    const isTop = (score: number): boolean => starsFor(score, starBasis({ best, maxScore }), thresholds) === 3;
    const [routes, hasAll] = routesOf(game, reached, this.endings, isTop);
    const stuck = win.verdict === 'impossible' ? this.stuckFromTheStart() : this.stuck;
    const isShortest = isProved && this.slice.relevant.rolls.size === 0 && reached.proof('win')?.detours === 0;
    const verdicts = {
      maxScore,
      win: { ...win, ...(win.commands && { shortest: isShortest }) },
      best,
      stuck,
      endings,
      reach,
      routes,
      routesComplete: isProved && hasAll,
      seed: this.seed,
    };
    const sets = isProved && best.score < maxScore ? this.scoreSets() : [];
    const findings = findingsOf(
      this.slice,
      verdicts,
      isProved
        ? { fired: this.proof.fired, together: (a, b) => sets.some((set) => set[a] === '1' && set[b] === '1') }
        : undefined,
    );
    const searched = { ...this.progress, finished: isProved && stuck.verdict !== 'unknown' };
    return {
      ...verdicts,
      findings,
      puzzles: withPuzzles
        ? puzzleGraph(
            isProved && this.slice.relevant.rolls.size === 0 && this.proof.table.count < MOST_PUZZLE_STATES
              ? this.proof
              : this.novel,
            this.endings,
          )
        : [],
      searched,
    };
  }

  /** A story that cannot be won is one dead end, unless it is over before the first command. */
  private stuckFromTheStart(): Answer {
    return this.proof.endings.at(0) === 0 ? { verdict: 'found', commands: [] } : { verdict: 'impossible' };
  }

  private open(slice: Slice, options: Pick<SpaceOptions, 'strict' | 'dice'>): Space {
    const space = new Space(slice, { ...options, seed: this.seed, timeless: false, keepsEdges: false });
    this.reached.watch(space);
    this.spaces.push(space);
    return space;
  }

  private acceptDeadEnd(space: Space, dead: readonly number[]): boolean {
    if (space.isLossy) return false;
    if (dead[0] === 0 && space.slice.relevant.rolls.size === 0) return (this.isUnwinnable = true);
    const isDead = new Set(dead);
    const firsts = dead
      .filter((state) => !isDead.has(space.parents.at(state)))
      .slice(0, 5000)
      .map((state) => [space.depthOf(state), state] as const)
      .sort(([a], [b]) => a - b);
    for (const [, state] of firsts.slice(0, MOST_DEAD_ENDS_TRIED)) {
      const isStuck = (world: World): boolean => !world.is(this.game.ending) && isSameState(space, state, world);
      const played = playPath(this.game, this.seed, space.pathTo(state), isStuck);
      if (!played) continue;
      this.stuck = { verdict: 'found', commands: played.commands };
      return true;
    }
    return false;
  }

  private scoreSets(): string[] {
    const { table } = this.proof;
    const sets = new Set<string>();
    for (let state = 0; state < table.count; state++)
      sets.add(this.game.earned.map((slot) => table.valueOf(state, slot)).join(''));
    return [...sets];
  }
}

/** Runs an audit until it is done or `shouldStop`. The engine has no clock, so the caller keeps the time. */
export function runAudit(program: Program, shouldStop: (audit: Audit) => boolean, options?: AuditOptions): AuditReport {
  const audit = new Audit(program, options);
  while (audit.advance() && !shouldStop(audit));
  return audit.report();
}
