import type { World } from '../../runtime/game';
import type { Invariants } from '../invariants';
import { Accumulation, accumulate } from './accumulating';
import { type Atom, forEachInstruction, type Formula, partsOf, type Step, type Variable } from './logic';
import { type Model, modelOf } from './model';
import { Pairs } from './pairs';

/** The most values whose pairs are followed. */
const MOST_FOLLOWED = 1200;
/** A story with more steps than this has its pairs worked out for the win alone. */
const MOST_STEPS = 2500;

/** The steps and variables that bear on some goals, nearest first. */
function sliceFor(goals: readonly Formula[], steps: readonly Step[]): { steps: Step[]; variables: Set<Variable> } {
  const setters = new Map<Variable, Set<Step>>();
  for (const step of steps)
    forEachInstruction(step.script, (instruction) => {
      if (instruction.kind !== 'set') return;
      const { variable } = instruction.atom;
      setters.set(variable, (setters.get(variable) ?? new Set()).add(step));
    });
  const [variables, taken, seen] = [new Set<Variable>(), new Set<Step>(), new Set<Formula>()];
  const read = (first: Formula): void => {
    const unread = [first];
    for (let formula = unread.pop(); formula; formula = unread.pop()) {
      if (formula.kind === 'atom') variables.add(formula.variable);
      else if (!seen.has(formula) && seen.add(formula)) for (const part of partsOf(formula)) unread.push(part);
    }
  };
  for (const some of [goals.slice(0, 1), goals.slice(1)]) {
    some.forEach(read);
    for (const variable of variables)
      for (const step of setters.get(variable) ?? []) {
        if (taken.has(step)) continue;
        taken.add(step);
        forEachInstruction(step.script, (instruction) => instruction.kind === 'require' && read(instruction.formula));
      }
  }
  return { steps: steps.filter((step) => taken.has(step)), variables };
}

/** What can be reached in a game, found with no search. Whatever it rules out, no play reaches. */
export class Reach {
  constructor(
    readonly model: Model,
    /** What could hold if facts only accumulated. */
    readonly singly: Accumulation,
    /** The steps that did anything there. */
    readonly useful: readonly Step[],
    /** The same for pairs, with the goals that they were worked out for. */
    readonly together: { readonly pairs: Pairs; readonly goals: ReadonlySet<Formula> } | undefined,
  ) {}

  allows(goal: Formula): boolean {
    const { singly, together } = this;
    return singly.holds(goal) && (!together?.goals.has(goal) || together.pairs.allows(goal));
  }
}

/**
 * Nothing for a story that has parts which are not played here, or whose player changes. `goalsOf` gives the lesser
 * goals, after the win, that are worth pairs. It pauses now and then, for a caller that has other work.
 */
export function* reachOf(
  invariants: Invariants,
  goalsOf: (model: Model) => readonly Formula[] = () => [],
  world: World = invariants.declared,
): Generator<void, Reach | undefined> {
  const [player, other] = invariants.players;
  if (!player || other || !isWhollyPlayed(invariants)) return undefined;
  const model = yield* modelOf(invariants, world, player);
  const lesser = goalsOf(model);
  yield;
  const singly = new Accumulation(model.starting);
  const useful = yield* accumulate(model, singly);
  const { won } = model.parts.statements;
  const goals = [won, ...(useful.length > MOST_STEPS ? [] : lesser)].filter((goal) => singly.holds(goal));
  const pairs = yield* pairsFor(goals, useful, model, (atom) => singly.holds(atom));
  return new Reach(model, singly, useful, pairs && { pairs, goals: new Set(goals) });
}

/** Nothing where they take too much work. */
export function* pairsFor(
  goals: readonly Formula[],
  steps: readonly Step[],
  model: Model,
  mayHold: (atom: Atom) => boolean,
): Generator<void, Pairs | undefined> {
  const slice = sliceFor(goals, steps);
  yield;
  const followed = new Map<Variable, Atom[]>();
  let room = MOST_FOLLOWED;
  for (const variable of slice.variables) {
    const atoms = variable.isLasting ? [] : [...variable.atoms.values()].filter(mayHold);
    if (atoms.length < 2 || atoms.length > room) continue;
    followed.set(variable, atoms);
    room -= atoms.length;
  }
  const pairs = new Pairs(followed, new Accumulation(model.starting));
  return (yield* pairs.settle(slice.steps)) ? pairs : undefined;
}

/** A text hatch only prints, but an action with no grammar of its own may be one. */
export function isWhollyPlayed({ game: { program } }: Invariants): boolean {
  const { unsimulated, actions } = program;
  return (
    unsimulated.every((feature) => feature === 'hatches') &&
    (unsimulated.length === 0 || actions.every(({ grammar }) => grammar.patterns.length > 0))
  );
}

/** Runs work that pauses to its end. */
export function finished<T>(work: Generator<unknown, T>): T {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}
