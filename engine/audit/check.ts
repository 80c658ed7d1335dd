import type { Invariants } from '../causes/invariants';
import { totalReaches } from '../causes/reach/clock-steps';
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
import { endingsOf, type Goal, goalsOf } from './goals';

/** Past this many, what is ruled out is given no chain of its own. */
const MOST_CHAINS = 60;

/** The check without search. What it rules out is impossible, at any size of story. */
export class Check {
  private readonly chains = new Map<Site | 'win', readonly Link[]>();
  private makers: ReturnType<typeof makersIn> | undefined;

  constructor(
    private readonly reach: Reach,
    /** For each room, score, rank, step and ending, by its site. */
    private readonly formulas: ReadonlyMap<Site, Formula>,
  ) {}

  private get won(): Formula {
    return this.reach.model.parts.statements.won;
  }

  /** A site that is no goal's is taken to be a rule's. */
  private formulaAt(site: Site): Formula {
    return this.formulas.get(site) ?? this.reach.model.parts.variables.reached(site);
  }

  rulesOut(goal: Site | 'win'): boolean {
    return !this.reach.allows(goal === 'win' ? this.won : this.formulaAt(goal));
  }

  /** Only for what it rules out. */
  because(goal: Site | 'win'): readonly Link[] {
    const { chains } = this;
    if (!chains.has(goal) && (goal === 'win' || chains.size < MOST_CHAINS))
      chains.set(goal, withNames(this.reach.model.parts.invariants.game, this.chainTo(goal)));
    return chains.get(goal) ?? [{ message: 'Something that it needs is out of reach.' }];
  }

  private chainTo(goal: Site | 'win'): Link[] {
    const { model, singly, together } = this.reach;
    const { playing, over } = model.parts.statements;
    const formula = goal === 'win' ? this.won : this.formulaAt(goal);
    const makers = (this.makers ??= makersIn(model));
    const pairs = singly.holds(formula) ? together?.pairs : undefined;
    const holds: Judge['holds'] = (part) => (pairs ? pairs.allows(all([playing, part])) : singly.holds(part));
    return chainFor({ holds, makersOf: (atom) => makers.get(atom) ?? [], over }, formula);
  }

  /** How the story means a goal to be reached: the first link of its chain. */
  wayTo(goal: Site | 'win'): { readonly doing: string; readonly site: Site | undefined } | undefined {
    const formula = goal === 'win' ? this.won : this.formulaAt(goal);
    const [maker] = (formula.kind === 'atom' && (this.makers ??= makersIn(this.reach.model)).get(formula)) || [];
    return maker && { doing: maker.doing(), site: maker.site };
  }
}

function formulaFor({ parts }: Model, { kind, site, index }: Goal): Formula {
  const { places, variables } = parts;
  const { program, things } = places.game;
  if (kind === 'score') return variables.earned(index);
  if (kind === 'rank') return totalReaches(parts, program.ranks?.rungs[index]?.at ?? 0);
  const room = kind === 'room' ? things[index] : undefined;
  return room ? ever(places.within(places.player, room)) : variables.reached(site);
}

/** Nothing for a story that it cannot speak for. Given a state of play, it checks only the win, from there on. */
export function* checkOf(invariants: Invariants, from?: World): Generator<void, Check | undefined> {
  const { game } = invariants;
  const formulas = new Map<Site, Formula>();
  const lesserGoals = (model: Model): Formula[] => {
    for (const goal of from ? [] : goalsOf(game)) formulas.set(goal.site, formulaFor(model, goal));
    for (const { site } of from ? [] : endingsOf(game)) formulas.set(site, model.parts.variables.reached(site));
    return [...formulas.values()];
  };
  const reach = yield* reachOf(invariants, lesserGoals, from);
  return reach && new Check(reach, formulas);
}
