/** The spellings of Chord that matter, oldest first. 2.x is read as 3.3, and 4.0 as 4.1. */
export const DIALECTS = ['3.3', '3.6', '4.1', '4.2'] as const;

export type Dialect = (typeof DIALECTS)[number];

export const DEFAULT_DIALECT: Dialect = '3.3';

/** The dialects that have something. Both ends count, and an end left out is open. */
export interface DialectRange {
  readonly from?: Dialect;
  readonly until?: Dialect;
}

export function inRange(dialect: Dialect, { from, until }: DialectRange): boolean {
  return (from === undefined || dialect >= from) && (until === undefined || dialect <= until);
}

/** Whether an exit can lead this way: `in` and `out` came with Chord 4.1. */
export function hasDirection(dialect: Dialect, way: string): boolean {
  return dialect >= '4.1' || (way !== 'in' && way !== 'out');
}
