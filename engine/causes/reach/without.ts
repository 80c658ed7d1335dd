import { remembering } from '../../compiler/text/remembering';
import { type Atom, type Formula, formulaIn, type Lazy, type Script, scriptIn, type Step } from './logic';
import type { Model } from './model';

/** A set of trials, one to a bit. */
export type Trials = bigint;

/** The values that some trials do without. */
export interface Bans {
  readonly count: number;
  /** For each, the trials in which a step goes no further than setting it. */
  readonly stopping: ReadonlyMap<Atom, Trials>;
  /** For each, the trials in which a step that is bound to set it does not even begin. */
  readonly barring: ReadonlyMap<Atom, Trials>;
}

type Reader = Step | Lazy;

/**
 * What could hold, if facts only accumulate, in each of many trials that do without some values. All run at once, as
 * bits. What a trial rules out, no play reaches without one of its values.
 */
export class ReachWithout {
  readonly every: Trials;
  private readonly truths = new Map<Atom | Lazy, Trials>();
  private readonly readers = new Map<Atom | Lazy, Set<Reader>>();
  private readonly waiting: Set<Reader>;
  private reader: Reader | undefined;

  constructor(
    private readonly model: Model,
    private readonly bans: Bans,
  ) {
    this.every = (1n << BigInt(bans.count)) - 1n;
    this.waiting = new Set(model.steps);
  }

  /** The trials in which each goal can hold. */
  *settle(goals: readonly Formula[]): Generator<void, Trials[]> {
    let count = 0;
    // Asking a goal may bring in lazy formulas that no step reads.
    for (;;) {
      for (const reader of this.waiting) {
        this.waiting.delete(reader);
        this.reader = reader;
        if ('script' in reader) this.run(reader.script, this.every);
        else this.add(reader, this.ask(formulaIn(reader), this.every));
        if (++count % 4000 === 0) yield;
      }
      this.reader = undefined;
      const answers = goals.map((goal) => this.ask(goal, this.every));
      if (this.waiting.size === 0) return answers;
    }
  }

  private add(fact: Atom | Lazy, trials: Trials): void {
    const known = this.truths.get(fact) ?? 0n;
    if ((known | trials) === known) return;
    this.truths.set(fact, known | trials);
    for (const reader of this.readers.get(fact) ?? []) this.waiting.add(reader);
  }

  private read(fact: Atom | Lazy): Trials {
    if (fact.kind === 'atom' && this.model.starting.has(fact)) return this.every;
    const known = this.truths.get(fact) ?? 0n;
    if (known === this.every) return known;
    let readers = this.readers.get(fact);
    if (!readers) this.readers.set(fact, (readers = new Set()));
    if (fact.kind === 'lazy' && !this.truths.has(fact)) {
      this.truths.set(fact, 0n);
      this.waiting.add(fact);
    }
    if (this.reader) readers.add(this.reader);
    return known;
  }

  /** Of the trials `among`, those in which it can hold. */
  private ask(formula: Formula, among: Trials): Trials {
    switch (formula.kind) {
      case 'atom':
      case 'lazy':
        return this.read(formula) & among;
      case 'all': {
        let left = among;
        for (const part of formula.parts) if (left) left = this.ask(part, left);
        return left;
      }
      case 'any': {
        let found = 0n;
        for (const part of formula.parts) if (found !== among) found |= this.ask(part, among);
        return found;
      }
      case 'enough':
        return this.weigh(formula, among);
      default:
        return this.ask(formula.part, among);
    }
  }

  private weigh({ parts, weights, need }: Extract<Formula, { kind: 'enough' }>, among: Trials): Trials {
    let bySum = new Map([[0, among]]);
    for (const [at, part] of parts.entries()) {
      const [holding, next] = [this.ask(part, among), new Map<number, Trials>()];
      const put = (sum: number, trials: Trials): void => void (trials && next.set(sum, (next.get(sum) ?? 0n) | trials));
      for (const [sum, trials] of bySum) {
        put(Math.min(need, sum + (weights[at] ?? 0)), trials & holding);
        put(sum, trials & ~holding);
      }
      bySum = next;
    }
    return bySum.get(need) ?? 0n;
  }

  /** The trials in which some way through a script sets nothing that bars it. */
  private readonly mayBegin: (script: Script) => { readonly trials: Trials } = remembering((script: Script) => {
    let trials = this.every;
    for (const instruction of script) {
      if (instruction.kind === 'set') trials &= ~(this.bans.barring.get(instruction.atom) ?? 0n);
      if (instruction.kind === 'later') trials &= this.mayBegin(scriptIn(instruction)).trials;
      if (instruction.kind === 'either')
        trials &= instruction.ways.reduce((some, way) => some | this.mayBegin(way).trials, 0n);
    }
    return { trials };
  });

  private runEach(ways: readonly Script[], among: Trials): Trials {
    return ways.reduce((some, way) => some | this.run(way, among), 0n);
  }

  /** Gives the trials that get to its end. */
  private run(script: Script, among: Trials): Trials {
    let left = among & this.mayBegin(script).trials;
    for (const instruction of script) {
      if (!left) break;
      if (instruction.kind === 'require') left = this.ask(instruction.formula, left);
      else if (instruction.kind === 'later') left = this.run(scriptIn(instruction), left);
      else if (instruction.kind === 'either') left = this.runEach(instruction.ways, left);
      else if (instruction.kind === 'set') {
        left &= ~(this.bans.stopping.get(instruction.atom) ?? 0n);
        this.add(instruction.atom, left);
      }
    }
    return left;
  }
}
