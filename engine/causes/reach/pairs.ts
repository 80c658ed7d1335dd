import type { Accumulation } from './accumulating';
import { type Atom, type Formula, formulaIn, type Script, scriptIn, type Step, type Variable } from './logic';

/** Sets of values are bits. */
interface Followed {
  readonly bit: bigint;
  /** The bits of all its variable's values. */
  readonly family: bigint;
  /** The values that can hold together with it, itself among them. */
  partners: bigint;
}

/** What is known part of the way through a step. */
interface Moment {
  /** The values that could hold now. */
  readonly possible: bigint;
  /** Those of the variables that the step may have set. */
  readonly touched: bigint;
  /** Those that it may have set them to. */
  readonly made: bigint;
}

/** Past this many formulas asked, the pairs are given up. */
const MOST_WORK = 3_000_000;

function joined(one: Moment | undefined, other: Moment | undefined): Moment | undefined {
  if (!one || !other) return one ?? other;
  return { possible: one.possible | other.possible, touched: one.touched | other.touched, made: one.made | other.made };
}

function placesOf(bits: bigint): number[] {
  const [digits, places] = [bits.toString(2), [] as number[]];
  for (let at = digits.indexOf('1'); at >= 0; at = digits.indexOf('1', at + 1)) places.push(digits.length - 1 - at);
  return places;
}

/**
 * The pairs of values that can hold together (h², from planning), for some variables. The others only accumulate. This
 * is what sees that a one-way state cannot be had both before and after it changes.
 */
export class Pairs {
  private readonly followed = new Map<Atom, Followed>();
  private readonly byPlace: Followed[] = [];
  private readonly asking = new Set<Formula>();
  private reached = 0n;
  private changes = 0;
  private work = 0;

  /** `truths` begins with what holds at the start. */
  constructor(
    variables: ReadonlyMap<Variable, readonly Atom[]>,
    readonly truths: Accumulation,
  ) {
    for (const atoms of variables.values()) {
      const first = BigInt(this.byPlace.length);
      const family = ((1n << BigInt(atoms.length)) - 1n) << first;
      for (const [at, atom] of atoms.entries()) {
        const own = { bit: 1n << (first + BigInt(at)), family, partners: 0n };
        this.followed.set(atom, own);
        this.byPlace.push(own);
        if (truths.holds(atom)) this.reached |= own.bit;
      }
    }
    for (const own of this.byPlace) if (own.bit & this.reached) own.partners = this.reached;
  }

  /** Whether a formula could hold in one state. */
  allows(formula: Formula): boolean {
    return this.assume(formula, this.reached, 0n) !== undefined;
  }

  /** Runs steps until no new pair comes. Says whether it got that far. */
  *settle(steps: readonly Step[]): Generator<void, boolean> {
    const ranAt = new Map<Step, number>();
    for (let [order, before] = [steps, -1]; before !== this.changes; order = order.toReversed()) {
      before = this.changes;
      for (const step of order) {
        if (ranAt.get(step) === this.changes) continue;
        ranAt.set(step, this.changes);
        this.commit(this.run(step.script, { possible: this.reached, touched: 0n, made: 0n }));
        if (this.work > MOST_WORK) return false;
      }
      yield;
    }
    return true;
  }

  /** What could hold if the formula does. A value's partners are of the time before the step, and say nothing of what it has `touched`. */
  private assume(formula: Formula, possible: bigint, touched: bigint): bigint | undefined {
    this.work++;
    switch (formula.kind) {
      case 'atom': {
        const own = this.followed.get(formula);
        if (!own) return this.truths.holds(formula) ? possible : undefined;
        if (!(possible & own.bit)) return undefined;
        return own.bit & touched ? (possible & ~own.family) | own.bit : possible & (own.partners | touched);
      }
      case 'all': {
        let left: bigint | undefined = possible;
        for (const part of formula.parts) if (left !== undefined) left = this.assume(part, left, touched);
        return left;
      }
      case 'any': {
        let union: bigint | undefined;
        for (const part of formula.parts) {
          const left = this.assume(part, possible, touched);
          if (left === possible) return left;
          if (left !== undefined) union = (union ?? 0n) | left;
        }
        return union;
      }
      case 'enough': {
        const weigh = (part: Formula, at: number): number =>
          this.assume(part, possible, touched) === undefined ? 0 : (formula.weights[at] ?? 0);
        return formula.parts.map(weigh).reduce((sum, weight) => sum + weight, 0) >= formula.need ? possible : undefined;
      }
      case 'ever':
        return this.truths.holds(formula.part) ? possible : undefined;
      case 'noted':
        return this.assume(formula.part, possible, touched);
      case 'lazy': {
        if (this.asking.has(formula)) return undefined;
        if (this.work > MOST_WORK || this.asking.size > 200) return possible;
        this.asking.add(formula);
        const left = this.assume(formulaIn(formula), possible, touched);
        this.asking.delete(formula);
        return left;
      }
    }
  }

  private run(script: Script, start: Moment): Moment | undefined {
    let now: Moment | undefined = start;
    for (const instruction of script) {
      if (!now) break;
      const { possible, touched, made }: Moment = now;
      switch (instruction.kind) {
        case 'require': {
          const left = this.assume(instruction.formula, possible, touched);
          now = left === undefined ? undefined : { possible: left, touched, made };
          break;
        }
        case 'set': {
          if (this.truths.add(instruction.atom)) this.changes++;
          const own = this.followed.get(instruction.atom);
          const only = (bits: bigint): bigint => (own ? (bits & ~own.family) | own.bit : bits);
          if (own) now = { possible: only(possible), touched: touched | own.family, made: only(made) };
          break;
        }
        case 'either': {
          const before: Moment = now;
          now = instruction.ways.map((way) => this.run(way, before)).reduce(joined, undefined);
          break;
        }
        case 'later':
          now = this.run(scriptIn(instruction), now);
          break;
        case 'interlude':
          this.commit(now);
          now = { possible: this.reached, touched: 0n, made: 0n };
      }
    }
    return now;
  }

  private commit(moment: Moment | undefined): void {
    const made = moment ? moment.made & moment.possible : 0n;
    if (!moment || !made) return;
    this.reached |= made;
    for (const place of placesOf(made)) {
      const own = this.byPlace[place];
      const fresh = own ? ((moment.possible & ~own.family) | own.bit) & ~own.partners : 0n;
      if (!own || !fresh) continue;
      own.partners |= fresh;
      this.changes++;
      for (const other of placesOf(fresh)) {
        const partner = this.byPlace[other];
        if (partner) partner.partners |= own.bit;
        this.work++;
      }
    }
  }
}
