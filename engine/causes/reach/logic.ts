import type { Site } from '../../compiler/program/ids';
import type { StockTrait } from '../../language/traits';

/**
 * A story as a planning problem: variables, formulas over their values, and steps that set them. Every formula errs
 * towards true, and every step towards doing more, so what no step reaches is out of reach in play.
 */

/** What would mend a link that nothing supplies. */
export type Remedy =
  | { readonly kind: 'place'; readonly entity: Site }
  | { readonly kind: 'trait'; readonly entity: Site; readonly trait: StockTrait };

/** What an explanation says of a formula: the clause that something `needs`, or a whole sentence that it `says`. */
export interface Note {
  readonly needs?: string;
  readonly says?: string;
  readonly site?: Site | undefined;
  readonly remedy?: Remedy | undefined;
}

/** How a value is spoken of. */
export interface ValueWords {
  /** “Tobias becomes shaken”. Left out, the way to it is not worth a sentence. */
  readonly comes?: string;
  /** “Nothing makes Tobias shaken.” */
  readonly never?: string;
  /** The room that the value puts the player in. */
  readonly place?: string | undefined;
  readonly site?: Site | undefined;
}

export interface Variable {
  readonly atoms: Map<number, Atom>;
  /** Only whether a value has ever been had is kept, as for an event. */
  readonly isLasting: boolean;
  readonly words: (value: number) => ValueWords;
}

/** A variable has a value. */
export interface Atom {
  readonly kind: 'atom';
  readonly variable: Variable;
  readonly value: number;
}

export interface Lazy {
  readonly kind: 'lazy';
  readonly make: () => Formula;
  made?: Formula;
}

export type Formula =
  | Atom
  /** It is worked out once all the steps are known, and so all the values that each variable can have. */
  | Lazy
  | { readonly kind: 'all' | 'any'; readonly parts: readonly Formula[] }
  /** The parts that hold weigh at least `need`. */
  | { readonly kind: 'enough'; readonly parts: readonly Formula[]; readonly weights: number[]; readonly need: number }
  /** It has held at some time. */
  | { readonly kind: 'ever'; readonly part: Formula }
  | { readonly kind: 'noted'; readonly part: Formula; readonly note: () => Note };

export interface Later {
  readonly kind: 'later';
  readonly make: () => Script;
  made?: Script;
}

export type Instruction =
  | { readonly kind: 'require'; readonly formula: Formula }
  /** `site` is the statement that does it. */
  | { readonly kind: 'set'; readonly atom: Atom; readonly site?: Site | undefined }
  | { readonly kind: 'either'; readonly ways: readonly Script[] }
  | Later
  /** Other steps may run here, as the rules that a statement sets off do. */
  | { readonly kind: 'interlude' };

export type Script = readonly Instruction[];

/** Something that can happen whole: a command with the rules that answer it, or one part of a turn's end. */
export interface Step {
  /** “taking the crown”, after “by” or at the head of a sentence. */
  readonly doing: () => string;
  readonly script: Script;
  /** For a walk, which takes a turn to itself: that the player is where it starts. */
  readonly walksFrom?: Formula | undefined;
}

export const TRUE: Formula = { kind: 'all', parts: [] };
export const FALSE: Formula = { kind: 'any', parts: [] };
export const INTERLUDE: Instruction = { kind: 'interlude' };

function junction(kind: 'all' | 'any', given: readonly Formula[], idle: Formula, decisive: Formula): Formula {
  if (given.includes(decisive)) return decisive;
  const parts = given.filter((part) => part !== idle);
  return parts.length > 1 ? { kind, parts } : (parts[0] ?? idle);
}

export const all = (parts: readonly Formula[]): Formula => junction('all', parts, TRUE, FALSE);
export const any = (parts: readonly Formula[]): Formula => junction('any', parts, FALSE, TRUE);
export const constant = (holds: boolean): Formula => (holds ? TRUE : FALSE);
export const lazy = (make: () => Formula): Formula => ({ kind: 'lazy', make });
export const ever = (part: Formula): Formula => (part === TRUE || part === FALSE ? part : { kind: 'ever', part });
export const noted = (part: Formula, note: () => Note): Formula =>
  part === TRUE ? TRUE : { kind: 'noted', part, note };

export function enough(parts: readonly Formula[], need: number, weights = parts.map(() => 1)): Formula {
  return need <= 0 ? TRUE : { kind: 'enough', parts, weights, need };
}

export const formulaIn = (formula: Lazy): Formula => (formula.made ??= formula.make());
export const scriptIn = (instruction: Later): Script => (instruction.made ??= instruction.make());

export function partsOf(formula: Formula): readonly Formula[] {
  if (formula.kind === 'atom') return [];
  if (formula.kind === 'lazy') return [formulaIn(formula)];
  return 'parts' in formula ? formula.parts : [formula.part];
}

export const require = (formula: Formula): Script => (formula === TRUE ? [] : [{ kind: 'require', formula }]);
export const set = (atom: Atom, site?: Site): Script => [{ kind: 'set', atom, site }];
export const later = (make: () => Script): Script => [{ kind: 'later', make }];

export const NEVER: Script = require(FALSE);
export const isNever = (script: Script): boolean =>
  script.some((instruction) => instruction.kind === 'require' && instruction.formula === FALSE);

export function either(given: readonly Script[]): Script {
  const ways = given.filter((way) => !isNever(way));
  if (ways.length < 2) return ways[0] ?? NEVER;
  return ways.every(({ length }) => length === 0) ? [] : [{ kind: 'either', ways }];
}

export const maybe = (script: Script): Script => either([script, []]);

/** `test` gives the formula for either answer. */
export function branch(test: (wanted: boolean) => Formula, yes: Script, no: Script = []): Script {
  if (yes.length + no.length === 0) return [];
  return either([
    [...require(test(true)), ...yes],
    [...require(test(false)), ...no],
  ]);
}

export function atomOf(variable: Variable, value: number): Atom {
  let atom = variable.atoms.get(value);
  if (!atom) variable.atoms.set(value, (atom = { kind: 'atom', variable, value }));
  return atom;
}

/** Every instruction of a script that is not a choice among others. */
export function forEachInstruction(script: Script, visit: (instruction: Instruction) => void): void {
  for (const instruction of script) {
    if (instruction.kind === 'either') for (const way of instruction.ways) forEachInstruction(way, visit);
    else if (instruction.kind === 'later') forEachInstruction(scriptIn(instruction), visit);
    else visit(instruction);
  }
}
