import { causesOf } from '../causes/causes';
import { Invariants } from '../causes/invariants';
import { finished } from '../causes/reach/reach';
import type { Game, World } from '../runtime/game';
import type { Session } from '../runtime/session';
import { type HINTS, hintSays } from '../wordings/hints';
import { Finder, type Leads } from './finder';
import { type Hint, HINT_STEPS, type HintTexts } from './hint';
import { type Leg, legsOf } from './legs';
import { type Situation, situationOf, worldAt } from './position';
import type { Route } from './route';
import { inputFor, noWayBack, textsFor, wayBack } from './wording';

export interface HintOptions {
  readonly texts?: HintTexts;
  /** A win that is known already, for a story too large to search in the time of a hint. */
  readonly guide?: Route;
}

const finders = new WeakMap<Game, Finder>();

export function* finderFor(game: Game): Generator<void, Finder> {
  const finder = finders.get(game) ?? new Finder(yield* causesOf(new Invariants(game)));
  finders.set(game, finder);
  yield;
  return finder;
}

/** The hints of one player. It keeps to the route that it last told of, so that one hint never undoes another. */
export class Hints {
  private route: Route = [];
  /** The milestone that was last told of, and how far. */
  private told: { readonly id: string; readonly step: number } | undefined;
  /** A position with no route takes all the work that a hint may, so that is not done twice running. */
  private stuck: { readonly key: string; readonly hint: Hint } | undefined;

  constructor(
    private readonly game: Game,
    private readonly options: HintOptions = {},
  ) {}

  /** Pauses often, for a caller that has a page to keep alive. */
  *next(situation: Situation): Generator<void, Hint> {
    const { game } = this;
    const { position, undos, isShared } = situation;
    const [world, key] = [worldAt(game, position), `${undos} ${isShared} ${position.join()}`];
    if (this.stuck?.key === key) return this.stuck.hint;
    const finder = yield* finderFor(game);
    if (!finder.hasWin && world.get(game.score) >= game.maxScore)
      return this.plain(game.maxScore > 0 ? 'all-done' : 'none');
    const found = yield* finder.find(position, this.leads);
    if (typeof found === 'object') this.route = found;
    const [leg] = typeof found === 'object' ? legsOf(game, found) : [];
    if (leg) return this.tell(world, leg);
    const hint =
      finder.hasWin && !isShared ? yield* this.lookBack(finder, situation, found === 'lost') : this.plain('none');
    [this.told, this.stuck] = [undefined, { key, hint }];
    return hint;
  }

  private plain(key: keyof typeof HINTS): Hint {
    return { text: hintSays(this.game.program.locale, key) };
  }

  private get leads(): Leads {
    return { known: this.route, guide: this.options.guide ?? [] };
  }

  private tell(world: World, leg: Leg): Hint {
    const { id } = leg;
    const step = this.told?.id === id ? Math.min(this.told.step + 1, HINT_STEPS.length - 1) : 0;
    this.told = { id, step };
    const name = HINT_STEPS[step] ?? 'how';
    const text = this.options.texts?.[id]?.[name]?.trim() || textsFor(world, leg)[name];
    return name === 'how'
      ? { text, offer: { label: this.plain('do-it').text, input: inputFor(leg) } }
      : { text: `${text} ${this.plain('more').text}` };
  }

  /** Every turn before one that can be won can be won too, so the last is found by halving. Most slips are recent. */
  private *lookBack(finder: Finder, { position, undos, before }: Situation, isLost: boolean): Generator<void, Hint> {
    let [tooFew, enough] = [0, undos + 1];
    while (enough - tooFew > 1) {
      const back = enough > undos ? Math.min(tooFew * 4 + 1, undos) : (tooFew + enough) >> 1;
      if (yield* finder.isPlainlyWinnable(before(back), this.leads)) enough = back;
      else tooFew = back;
    }
    if (enough <= undos) return wayBack(this.game.program.locale, enough, isLost);
    if (!isLost) return this.plain('none');
    return (yield* finder.wasNeverWinnable(position))
      ? this.plain('unwinnable')
      : noWayBack(this.game.program.locale, undos > 0);
  }
}

/** For `SessionOptions.hint`, where nothing else needs the thread. Each session has hints of its own. */
export function hintsAtOnce(options?: HintOptions): (session: Session) => string {
  const all = new WeakMap<Session, Hints>();
  return (session) => {
    const hints = all.get(session) ?? new Hints(session.world.game, options);
    all.set(session, hints);
    return finished(hints.next(situationOf(session))).text;
  };
}
