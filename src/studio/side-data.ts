export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Moved nodes by symbol key. What belongs to a symbol is keyed `<symbol key>#<anything>`, and follows it too. */
export type Positions = Readonly<Record<string, Point>>;

/** What a project keeps beside its text. It is plain JSON. */
export interface SideData {
  /** By view. */
  readonly layout: Readonly<Record<string, Positions>>;
  /** By the feature that owns the section. Sections that nobody claims are kept as they are. */
  readonly settings: Readonly<Record<string, unknown>>;
}

export const NO_SIDE_DATA: SideData = { layout: {}, settings: {} };

export function entryOf<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A copy with these entries set, or removed where the value is undefined. */
export function withEntries<T>(
  record: Readonly<Record<string, T>>,
  entries: Iterable<readonly [string, T | undefined]>,
): Record<string, T> {
  const merged = new Map(Object.entries(record));
  for (const [key, value] of entries) {
    if (value === undefined) merged.delete(key);
    else merged.set(key, value);
  }
  return Object.fromEntries(merged);
}
