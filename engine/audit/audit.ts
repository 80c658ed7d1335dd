import { Invariants } from '../causes/invariants';
import { finished, isWhollyPlayed } from '../causes/reach/reach';
import type { Promised } from '../chart/plan';
import { OrderCheck } from '../chart/promises';
import type { Program } from '../compiler/program/program';
import { branchesOf } from '../compiler/program/walk';
import { DEFAULT_THRESHOLDS, starsFor, type Thresholds } from '../rewards/stars';
import { loadGame } from '../runtime/load';
import { Answers } from './answers';
import { checkOf, type Rulings, rulingsOf } from './check';
import { Explorer, MOST_PROVED_THINGS } from './explorer';
import { findingsOf } from './findings';
import { endingsOf, goalsOf } from './goals';
import { obstaclesOf } from './obstacles';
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
  /** The wires that the author has drawn on the chart. */
  readonly promises?: readonly Promised[] | undefined;
  readonly capabilities?: Iterable<string> | undefined;
  /** False holds the searches that choose their moves to account alone, as they are in a large story. */
  readonly triesEveryMove?: boolean;
}

/** A story with no more things than this is checked and made ready to search at once, and a larger one by steps. */
const MOST_PREPARED_AT_ONCE = 300;

function* rulingsOn(invariants: Invariants): Generator<void, Rulings | undefined> {
  const { game } = invariants;
  const check = yield* checkOf(invariants);
  if (!check || game.things.length <= MOST_PROVED_THINGS) return check;
  return rulingsOf(
    check,
    [...goalsOf(game), ...endingsOf(game), ...branchesOf(game.program)].map(({ site }) => site),
  );
}

/** The check and the searches of one story. Call `advance` for as long as there is time, and `report` at any point. */
export class Audit {
  private readonly explorer: Explorer;
  private readonly order: OrderCheck;
  private isOrderChecked = false;
  private readonly canProve: boolean;
  private check: Rulings | undefined;
  private preparing: Generator<void, void> | undefined;

  constructor(
    program: Program,
    private readonly options: AuditOptions = {},
  ) {
    const invariants = new Invariants(loadGame(program, { capabilities: options.capabilities }));
    const { seed, huntsDeadEnds = true, triesEveryMove = true } = options;
    this.canProve = isWhollyPlayed(invariants);
    this.explorer = new Explorer(invariants, { seed, huntsDeadEnds, triesEveryMove, canProve: this.canProve });
    const { promises = [], capabilities } = options;
    this.order = new OrderCheck(program, promises, { seed: seed ?? 1, capabilities, triesEveryMove });
    if (program.entities.length > MOST_PREPARED_AT_ONCE) this.preparing = this.prepare(invariants);
    else finished(this.prepare(invariants));
  }

  private *prepare(invariants: Invariants): Generator<void, void> {
    this.check = yield* rulingsOn(invariants);
    yield* this.explorer.prepare(!this.check?.rulesOut('win'));
    this.preparing = undefined;
  }

  get reached(): ReachedGoals {
    return this.explorer.reached;
  }

  get progress(): { readonly states: number; readonly turns: number } {
    const { states, turns } = this.explorer.progress;
    return { states, turns: turns + this.order.turns };
  }

  /** Does a little more, and says whether there is more to do. */
  advance(): boolean {
    if (this.preparing) {
      this.preparing.next();
      return true;
    }
    this.isOrderChecked ||= !this.order.advance();
    return this.explorer.advance() || !this.isOrderChecked;
  }

  report(): AuditReport {
    const { explorer, options } = this;
    const { reached, proof, game } = explorer;
    const { maxScore } = game;
    const answers = new Answers(explorer, this.check, this.canProve);
    const [win, best] = [answers.win(), answers.best()];
    const isTop = (score: number): boolean =>
      starsFor(score, starBasis({ best, maxScore }), options.thresholds ?? DEFAULT_THRESHOLDS) === 3;
    const [routes, hasAll] = routesOf(game, reached, answers.endingSites, isTop, () => answers.mayReplay);
    const verdicts = {
      maxScore,
      win,
      best,
      ...answers.undone(),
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
      findings: [...findingsOf(explorer, answers, verdicts, options.meant ?? []), ...this.order.findings],
      obstacles: [win, ...verdicts.reach].some(({ verdict }) => verdict === 'unknown') ? obstaclesOf(explorer) : [],
      order: this.order.verdicts,
      searched: {
        ...this.progress,
        finished: isFinished && this.isOrderChecked,
        isSpent: this.isOrderChecked && explorer.isSpent,
      },
    };
  }
}

/** Runs an audit until it is done or `shouldStop`. The engine has no clock, so the caller keeps the time. */
export function runAudit(program: Program, shouldStop: (audit: Audit) => boolean, options?: AuditOptions): AuditReport {
  const audit = new Audit(program, options);
  while (audit.advance() && !shouldStop(audit));
  return audit.report();
}
