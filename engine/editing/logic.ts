import type { Condition, OfKind } from '../compiler/program/rules';
import type { HoleValue, NodeSpec } from '../compiler/syntax/print';
import { foldName } from '../compiler/text/names';
import { formHasRole, FORMS } from '../language/forms';
import { OPPOSITE_COMPARISONS } from '../language/words';

/** Conditions as values: taken apart, turned round and compared. */

export function isSpec(value: HoleValue | string): value is NodeSpec {
  return typeof value === 'object' && 'form' in value;
}

/** What a connective joins. A single test has no parts. */
export function operandsOf({ form, holes = {} }: NodeSpec): NodeSpec[] {
  return formHasRole(form, 'connective') ? [holes.parts ?? holes.part].flat().filter(isSpec) : [];
}

export function testsOf(condition: NodeSpec): NodeSpec[] {
  const operands = operandsOf(condition);
  return operands.length > 0 ? operands.flatMap(testsOf) : [condition];
}

/** One part stands alone, and none is no condition. */
export function joined(form: 'and' | 'or', given: readonly NodeSpec[]): NodeSpec | undefined {
  const parts = given.flatMap((part) => (part.form === form ? operandsOf(part) : part));
  return parts.length > 1 ? { form, holes: { parts } } : parts[0];
}

export function conjunctsOf(condition: NodeSpec | undefined): NodeSpec[] {
  if (!condition) return [];
  return condition.form === 'and' ? operandsOf(condition) : [condition];
}

export function isNegative({ form, holes }: NodeSpec): boolean {
  return form === 'not' || Boolean(holes?.not);
}

type Comparison = OfKind<Condition, 'compare'>['comparison'];

/** Each comparison as "at least" so many more than its amount, or as the opposite of that. */
const THRESHOLDS: Readonly<Record<Comparison, readonly [more: number, isBelow: boolean]>> = {
  'at least': [0, false],
  '>=': [0, false],
  'more than': [1, false],
  '>': [1, false],
  'less than': [0, true],
  '<': [0, true],
  'at most': [1, true],
  '<=': [1, true],
};

/** The condition that holds just when this one does not. A group keeps its parts, under a `not`. */
export function negated(condition: NodeSpec): NodeSpec {
  const { form, holes = {} } = condition;
  const [operand] = operandsOf(condition);
  if (form === 'not' && operand) return operand;
  if (holes.not) return { form, holes: { ...holes, not: undefined } };
  if (form === 'compare')
    return { form, holes: { ...holes, comparison: OPPOSITE_COMPARISONS[holes.comparison as Comparison] } };
  if (form === 'quantified') return { form, holes: { ...holes, quantifier: holes.quantifier === 'no' ? 'any' : 'no' } };
  return FORMS[form].holes.not
    ? { form, holes: { ...holes, not: 'not' } }
    : { form: 'not', holes: { part: condition } };
}

/** As `negated`, but a group is turned round test by test. */
export function opposite(condition: NodeSpec): NodeSpec {
  const { form } = condition;
  if (form !== 'and' && form !== 'or') return negated(condition);
  return { form: form === 'and' ? 'or' : 'and', holes: { parts: operandsOf(condition).map(opposite) } };
}

/** The same for two conditions that differ only in how they are spelled. */
export function meaningOf(condition: NodeSpec, isDenied = false): string {
  const { form, holes: { not, ...holes } = {} } = condition;
  const operands = operandsOf(condition);
  if (form === 'not') return operands.map((part) => meaningOf(part, !isDenied)).join();
  if (operands.length > 0)
    return `${(form === 'and') === isDenied ? 'or' : 'and'}(${operands.map((part) => meaningOf(part, isDenied)).sort()})`;
  let isFalse = isDenied !== Boolean(not);
  if (form === 'compare') {
    const [more, isBelow] = THRESHOLDS[holes.comparison as Comparison] ?? [0, false];
    Object.assign(holes, { comparison: undefined, amount: Number(holes.amount) + more });
    isFalse = isFalse !== isBelow;
  } else if (form === 'quantified') {
    isFalse = isFalse !== (holes.quantifier === 'no');
    Object.assign(holes, { quantifier: undefined });
  }
  const words = Object.keys(FORMS[form].holes).map((name) => foldName(String(holes[name] ?? '')));
  return `${isFalse ? '!' : ''}${form} ${words.join('|')}`;
}

/** The way down to a part of a condition: an index among the operands at each level. */
export type Path = readonly number[];

export function partAt(condition: NodeSpec | undefined, path: Path): NodeSpec | undefined {
  return path.reduce((part, at) => part && operandsOf(part)[at], condition);
}

/** With no `part`, the one there is taken away. */
export function withPart(condition: NodeSpec, [at, ...rest]: Path, part: NodeSpec | undefined): NodeSpec | undefined {
  if (at === undefined) return part;
  const parts = operandsOf(condition).flatMap((old, index) => (index === at ? (withPart(old, rest, part) ?? []) : old));
  if (condition.form === 'and' || condition.form === 'or') return joined(condition.form, parts);
  return parts[0] && negated(parts[0]);
}
