import { type Atom, type Formula, formulaIn, type Script, scriptIn, type Step } from './logic';
import type { Model } from './model';

/** Past these, a formula is taken to hold. Named conditions can ask each other without end. */
const [MOST_DEPTH, MOST_WORK] = [400, 30_000_000];

/** What could hold at some time, if facts only accumulate. */
export class Accumulation {
  private readonly known = new Set<Formula>();
  /** The lazy formulas that are being asked. No thing is truly inside itself, so one that comes round again fails. */
  private readonly asking = new Set<Formula>();
  private work = 0;
  /** Told of each value that a formula was found to lack. */
  onLack: (atom: Atom) => void = () => undefined;

  constructor(private readonly starting: ReadonlySet<Atom>) {}

  /** Says whether it is news. */
  add(atom: Atom): boolean {
    if (this.has(atom)) return false;
    this.known.add(atom);
    return true;
  }

  private has(atom: Atom): boolean {
    return this.known.has(atom) || this.starting.has(atom);
  }

  holds(formula: Formula): boolean {
    if (formula.kind === 'atom') {
      const has = this.has(formula);
      if (!has) this.onLack(formula);
      return has;
    }
    if (++this.work > MOST_WORK) return true;
    switch (formula.kind) {
      case 'all':
        for (const part of formula.parts) if (!this.holds(part)) return false;
        return true;
      case 'any':
        for (const part of formula.parts) if (this.holds(part)) return true;
        return false;
      case 'enough': {
        if (this.known.has(formula)) return true;
        let sum = 0;
        const holds = formula.parts.some(
          (part, at) => this.holds(part) && (sum += formula.weights[at] ?? 0) >= formula.need,
        );
        if (holds) this.known.add(formula);
        return holds;
      }
      case 'lazy': {
        if (this.known.has(formula) || this.asking.size > MOST_DEPTH) return true;
        if (this.asking.has(formula)) return false;
        this.asking.add(formula);
        const holds = this.holds(formulaIn(formula));
        this.asking.delete(formula);
        if (holds) this.known.add(formula);
        return holds;
      }
      default:
        return this.holds(formula.part);
    }
  }
}

/** Runs steps until none adds anything. A step waits for the values that it lacked. Gives the steps that did anything, in order. */
export function* accumulate({ steps }: Model, truths: Accumulation): Generator<void, Step[]> {
  const waiting = new Map<Atom, Set<Step>>();
  const queue = new Set(steps);
  const useful = new Set<Step>();
  let current: Step | undefined;
  truths.onLack = (atom) => void (current && waiting.set(atom, (waiting.get(atom) ?? new Set()).add(current)));

  const run = (script: Script): boolean => {
    for (const instruction of script) {
      if (instruction.kind === 'require' && !truths.holds(instruction.formula)) return false;
      if (instruction.kind === 'later' && !run(scriptIn(instruction))) return false;
      if (instruction.kind === 'either' && !instruction.ways.map(run).includes(true)) return false;
      if (instruction.kind !== 'set') continue;
      if (current) useful.add(current);
      if (truths.add(instruction.atom)) for (const step of waiting.get(instruction.atom) ?? []) queue.add(step);
    }
    return true;
  };
  let count = 0;
  for (const step of queue) {
    queue.delete(step);
    current = step;
    run(step.script);
    if (++count % 2000 === 0) yield;
  }
  truths.onLack = () => undefined;
  return [...useful];
}
