import { markOf } from './marks';
import type { ScriptRow } from './row';

/** A row as a table, a translation or the side file remembers it. */
export interface Remembered {
  readonly id: string;
  /** Of the text that the row had then. */
  readonly mark?: string;
}

export interface Match {
  readonly row: ScriptRow;
  /** The row's text is no longer the one that was remembered, or there is no telling. */
  readonly isChanged: boolean;
}

/** Ends the id of a row that has gone, once another has taken its place. Only its own text can bring it back. */
export const FORMER = '*';

/** The variants of a phrase are one family, and so are the ranks. */
const familyOf = (id: string): string => id.replace(/(~\d+)?(#[\d.-]+)?\**$/, '');

const ID_PARTS = /^([^:#]*):?([^/~#]*)(.*)$/s;

function partsOf(id: string): { what: string; owner: string; rest: string } {
  const [, what = '', owner = '', rest = ''] = ID_PARTS.exec(id) ?? [];
  return { what, owner, rest };
}

function indexBy(rows: Iterable<ScriptRow>, keyOf: (row: ScriptRow) => string): Map<string, ScriptRow[]> {
  const index = new Map<string, ScriptRow[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!index.get(key)?.push(row)) index.set(key, [row]);
  }
  return index;
}

/**
 * Finds each remembered row in the script as it is now. Its text leads the way when variants have been reordered or
 * its owner renamed, and its id when the text has changed. No row is found twice.
 */
export function matchRows<Old extends Remembered>(olds: readonly Old[], rows: readonly ScriptRow[]): Map<Old, Match> {
  const matches = new Map<Old, Match>();
  const free = new Map(rows.map((row) => [row.id, row]));
  const pass = (find: (old: Old) => ScriptRow | undefined): void => {
    for (const old of olds) {
      const row = matches.has(old) ? undefined : find(old);
      if (row && free.delete(row.id)) matches.set(old, { row, isChanged: markOf(row.text) !== old.mark });
    }
  };
  const stillFree = (some: readonly ScriptRow[] = []): ScriptRow[] => some.filter(({ id }) => free.has(id));

  pass(({ id, mark }) => [free.get(id)].find((row) => row && markOf(row.text) === mark));
  if (matches.size === olds.length) return matches;

  const kin = indexBy(free.values(), ({ id, text }) => `${familyOf(id)} ${markOf(text)}`);
  pass(({ id, mark }) => stillFree(kin.get(`${familyOf(id)} ${mark}`))[0]);

  const families = indexBy(rows, ({ id }) => familyOf(id));
  const remembered = new Set(olds.map(({ id }) => familyOf(id)));
  const newcomers = [...free.values()].filter(({ id }) => !remembered.has(familyOf(id)));
  const alike = indexBy(newcomers, ({ id, text }) => `${partsOf(id).what} ${markOf(text)}`);
  const heirs = new Map<string, string>();
  pass(({ id, mark }) => {
    const { what, owner } = partsOf(id);
    const found = families.has(familyOf(id)) ? [] : stillFree(alike.get(`${what} ${mark}`));
    const [row] = new Set(found.map((one) => familyOf(one.id))).size === 1 ? found : [];
    if (row) heirs.set(owner, partsOf(row.id).owner);
    return row;
  });

  const idNow = (id: string): string => {
    const { what, owner, rest } = partsOf(id);
    return families.has(familyOf(id)) || !heirs.has(owner) ? id : `${what}:${heirs.get(owner)}${rest}`;
  };
  pass(({ id }) => free.get(idNow(id)));
  // A variant that was both moved and reworded, whose place another has taken.
  pass(({ id }) => {
    const left = stillFree(families.get(familyOf(idNow(id))));
    return left.length === 1 && !id.endsWith(FORMER) ? left[0] : undefined;
  });
  return matches;
}
