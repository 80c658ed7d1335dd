import { Causes } from '../causes/causes';
import { finished, isWhollyPlayed } from '../causes/reach/reach';
import type { Program } from '../compiler/program/program';
import { DEFAULT_THRESHOLDS, starsFor, type Thresholds } from '../rewards/stars';
import { loadGame } from '../runtime/load';
import { Answers } from './answers';
import { checkOf } from './check';
import { Explorer } from './explorer';
import { findingsOf } from './findings';
import { obstaclesOf } from './obstacles';
import { puzzleGraph } from './puzzles';
import type { ReachedGoals } from './reached-goals';
import { type AuditReport, starBasis } from './report';
import { routesOf } from './routes';

export interface AuditOptions {
  /** Left out, it is 1, or another if the game is won only with other dice. */
  readonly seed?: number | undefined;
  readonly thresholds?: Thresholds | undefined;
  /** Publishing has no use for dead ends. */
  readonly huntsDeadEnds?: boolean;
  /** The keys of the dead ends that the author means. */
  readonly meant?: readonly string[] | undefined;
  readonly capabilities?: Iterable<string>;
  /** False holds the searches that choose their moves to account alone, as they are in a large story. */
  readonly triesEveryMove?: boolean;
}

/** The check and the searches of one story. Call `advance` for as long as there is time, and `report` at any point. */
export class Audit {
  private readonly explorer: Explorer;
  private readonly answers: Answers;

  constructor(
    program: Program,
    private readonly options: AuditOptions = {},
  ) {
    const causes = new Causes(loadGame(program, { capabilities: options.capabilities }));
    const check = finished(checkOf(causes.invariants));
    const { seed, huntsDeadEnds = true, triesEveryMove = true } = options;
    const [canProve, mayBeWon] = [isWhollyPlayed(causes.invariants), !check?.rulesOut('win')];
    this.explorer = new Explorer(causes, { seed, huntsDeadEnds, triesEveryMove, canProve, mayBeWon });
    this.answers = new Answers(this.explorer, check, canProve);
  }

  get reached(): ReachedGoals {
    return this.explorer.reached;
  }

  get progress(): { readonly states: number; readonly turns: number } {
    return this.explorer.progress;
  }

  /** Does a little more, and says whether there is more to do. */
  advance(): boolean {
    return this.explorer.advance();
  }

  report(withPuzzles = true): AuditReport {
    const { explorer, answers, options } = this;
    const { reached, proof, slice } = explorer;
    const { game } = slice;
    const { maxScore } = game;
    answers.allowReplays();
    const [win, best] = [answers.win(), answers.best()];
    const isTop = (score: number): boolean =>
      starsFor(score, starBasis({ best, maxScore }), options.thresholds ?? DEFAULT_THRESHOLDS) === 3;
    const [routes, hasAll] = routesOf(game, reached, answers.endingSites, isTop, () => answers.mayReplay);
    const verdicts = {
      maxScore,
      win,
      best,
      stuck: answers.stuck(win, options.meant ?? []),
      endings: answers.endings(),
      reach: answers.reach(best),
      routes,
      routesComplete: proof !== undefined && hasAll,
      seed: reached.seed,
    };
    const isFinished = proof !== undefined && (explorer.hunted !== undefined || win.verdict === 'impossible');
    return {
      ...verdicts,
      findings: findingsOf(explorer, answers, verdicts, options.meant ?? []),
      obstacles: [win, ...verdicts.reach].some(({ verdict }) => verdict === 'unknown') ? obstaclesOf(explorer) : [],
      puzzles: withPuzzles ? puzzleGraph(explorer.chartSpace, answers.endingSites, reached.seed) : [],
      searched: { ...this.progress, finished: isFinished, isSpent: explorer.isSpent },
    };
  }
}

/** Runs an audit until it is done or `shouldStop`. The engine has no clock, so the caller keeps the time. */
export function runAudit(program: Program, shouldStop: (audit: Audit) => boolean, options?: AuditOptions): AuditReport {
  const audit = new Audit(program, options);
  while (audit.advance() && !shouldStop(audit));
  return audit.report();
}
