import type { Invariants } from '../causes/invariants';
import { all, ever, type Formula } from '../causes/reach/logic';
import type { Model } from '../causes/reach/model';
import { type Reach, reachOf } from '../causes/reach/reach';
import type { Site } from '../compiler/program/ids';
import type { World } from '../runtime/game';
import { chainFor } from './because/chain';
import type { Judge } from './because/conflicts';
import type { Link } from './because/link';
import { makersIn } from './because/makers';
import { withNames } from './because/names';
import { type Countdown, fatalCountdown } from './countdowns';
import { endingsOf, type Goal, goalsOf } from './goals';

/** Past this many, what is ruled out is given no chain of its own. */
const MOST_CHAINS = 60;

export type Rulings = Pick<Check, 'rulesOut' | 'because' | 'wayTo'>;

/** The check without search. What it rules out is impossible, at any size of story. */
export class Check {
  private readonly chains = new Map<Site | 'win', readonly Link[]>();

  constructor(
    private readonly reach: Reach,
    /** For each room, score, rank, step and ending, by its site. */
    private readonly formulas: ReadonlyMap<Site, Formula>,
    /** What rules the win out, where nothing else does. */
    private readonly countdown: Countdown | undefined,
  ) {}

  get model(): Model {
    return this.reach.model;
  }

  /** A site that is no goal's is taken to be a rule's. */
  private formulaOf(goal: Site | 'win'): Formula {
    const { statements, variables } = this.reach.model.parts;
    return goal === 'win' ? statements.won : (this.formulas.get(goal) ?? variables.reached(goal));
  }

  rulesOut(goal: Site | 'win'): boolean {
    return (goal === 'win' && this.countdown !== undefined) || !this.reach.allows(this.formulaOf(goal));
  }

  /** Only for what it rules out. */
  because(goal: Site | 'win'): readonly Link[] {
    const { chains } = this;
    if (!chains.has(goal) && (goal === 'win' || chains.size < MOST_CHAINS))
      chains.set(goal, withNames(this.reach.model.parts.invariants.game, this.chainTo(goal)));
    return chains.get(goal) ?? [{ message: 'Something that it needs is out of reach.' }];
  }

  private chainTo(goal: Site | 'win'): Link[] {
    const { countdown } = this;
    if (goal !== 'win' || !countdown) return this.chainFor(this.formulaOf(goal));
    const { state, message, site } = countdown;
    const { model } = this.reach;
    const [way, [starter]] = [this.wayTo('win'), makersIn(model).get(state) ?? []];
    const others = [...state.variable.atoms.values()].filter((atom) => atom !== state && !model.starting.has(atom));
    const stopper = others.find((atom) => makersIn(model).has(atom));
    const comes = state.variable.words(state.value).comes;
    return [
      ...(way ? [{ message: `The game is won ${way.how}.`, site: way.site }] : []),
      ...(starter ? [{ message: `${comes} on the way, ${starter.how()}.`, site: starter.site }] : []),
      { message, site },
      ...(stopper ? this.chainFor(stopper) : [{ message: 'Nothing stops it.', site }]),
    ];
  }

  private chainFor(formula: Formula): Link[] {
    const { model, singly, together } = this.reach;
    const { playing, over } = model.parts.statements;
    const makers = makersIn(model);
    const pairs = singly.holds(formula) ? together?.pairs : undefined;
    const holds: Judge['holds'] = (part) => (pairs ? pairs.allows(all([playing, part])) : singly.holds(part));
    return chainFor({ holds, makersOf: (atom) => makers.get(atom) ?? [], over }, formula);
  }

  /** How the story means a goal to be reached: the first link of its chain. */
  wayTo(goal: Site | 'win'): { readonly how: string; readonly site: Site | undefined } | undefined {
    const formula = this.formulaOf(goal);
    const [maker] = (formula.kind === 'atom' && makersIn(this.reach.model).get(formula)) || [];
    return maker && { how: maker.how(), site: maker.site };
  }
}

/** What a check rules out, without the model that it came from, which is most of its memory. */
export function rulingsOf(check: Check, sites: readonly Site[]): Rulings {
  const ruledOut = [...sites, 'win' as const].filter((goal) => check.rulesOut(goal));
  return rulingsFrom(new Map(ruledOut.map((goal) => [goal, check.because(goal)])));
}

/** Apart, since closures keep all that others of their function use. */
const rulingsFrom = (chains: ReadonlyMap<Site | 'win', readonly Link[]>): Rulings => ({
  rulesOut: (goal) => chains.has(goal),
  because: (goal) => chains.get(goal) ?? [],
  wayTo: () => undefined,
});

function formulaFor({ parts }: Model, { kind, site, index }: Goal): Formula {
  const { places, variables } = parts;
  const { program, things } = places.game;
  if (kind === 'score') return variables.earned(index);
  if (kind === 'rank') return variables.totalReaches(program.ranks?.rungs[index]?.at ?? 0);
  const room = kind === 'room' ? things[index] : undefined;
  return room ? ever(places.within(places.player, room)) : variables.reached(site);
}

export function usualGoals(model: Model): [Site, Formula][] {
  const { variables, invariants } = model.parts;
  return [
    ...goalsOf(invariants.game).map((goal): [Site, Formula] => [goal.site, formulaFor(model, goal)]),
    ...endingsOf(invariants.game).map(({ site }): [Site, Formula] => [site, variables.reached(site)]),
  ];
}

/**
 * Nothing for a story that it cannot speak for. Given a state of play, it checks from there on, and by default only the
 * win. Other goals than the usual may have any numbers in place of sites.
 */
export function* checkOf(
  invariants: Invariants,
  from?: World,
  goalsIn: typeof usualGoals = from ? () => [] : usualGoals,
): Generator<void, Check | undefined> {
  const formulas = new Map<Site, Formula>();
  const lesserGoals = (model: Model): Formula[] => {
    for (const [site, formula] of goalsIn(model)) formulas.set(site, formula);
    return [...formulas.values()];
  };
  const reach = yield* reachOf(invariants, lesserGoals, from);
  if (!reach) return undefined;
  const countdown = reach.allows(reach.model.parts.statements.won) ? yield* fatalCountdown(reach) : undefined;
  return new Check(reach, formulas, countdown);
}
