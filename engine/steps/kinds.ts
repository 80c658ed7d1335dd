export const STEPS_PER_CHAPTER = 6;
export const MOST_SEATS = 12;
/** A mask is a positive 32-bit number. */
export const MOST_BITS = 31;

/** `yes`: met or not. `count`: a number against the need. `mask`: bits counted against it. `mask-all`: every bit of the param. */
export type Shape = 'yes' | 'count' | 'mask' | 'mask-all';

/** How the seats of a party combine: see `pooled`. */
export type Pool = 'world' | 'any' | 'each' | 'sum' | 'max' | 'or';

export interface Kind {
  readonly key: string;
  readonly shape: Shape;
  readonly pool: Pool;
  /** A panel shows its count against what it wants. */
  readonly shows: boolean;
}

export interface Step {
  /** A place in the list of kinds. */
  readonly kind: number;
  readonly param: number;
  readonly need: number;
}

export function poolsFor(shape: Shape): Pool[] {
  if (shape === 'yes') return ['world', 'any', 'each'];
  return shape === 'count' ? ['world', 'any', 'sum', 'max', 'each'] : ['world', 'any', 'or', 'each'];
}

export function popcount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** How far a value has come. */
export function gotOf(shape: Shape, param: number, value: number): number {
  if (shape === 'yes') return Number(value !== 0);
  if (shape === 'count') return value;
  return popcount(shape === 'mask' ? value : value & param);
}

export function wantOf(shape: Shape, param: number, need: number): number {
  if (shape === 'yes') return 1;
  return shape === 'mask-all' ? popcount(param) : need;
}
