import { isFields } from '../../storage/lenient-section';

export interface Merged {
  readonly value: unknown;
  /** False where both changed one value, and `theirs` was taken. */
  readonly isWhole: boolean;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Joins two edits of some JSON field by field. A list is one value. */
export function mergeJson(base: unknown, mine: unknown, theirs: unknown): Merged {
  if (isSame(mine, base) || isSame(mine, theirs)) return { value: theirs, isWhole: true };
  if (isSame(theirs, base)) return { value: mine, isWhole: true };
  if (!isFields(mine) || !isFields(theirs)) return { value: theirs, isWhole: false };
  const [old, own, other] = [isFields(base) ? base : {}, mine, theirs].map((fields) => new Map(Object.entries(fields)));
  const keys = new Set([...Object.keys(theirs), ...Object.keys(mine)]);
  const parts = [...keys].map((key) => [key, mergeJson(old?.get(key), own?.get(key), other?.get(key))] as const);
  return {
    value: Object.fromEntries(parts.flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value]]))),
    isWhole: parts.every(([, { isWhole }]) => isWhole),
  };
}
