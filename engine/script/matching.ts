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
export const familyOf = (id: string): string => (/[~#*]/.test(id) ? id.replace(/(~\d+)?(#[\d.-]+)?\**$/, '') : id);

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

/** The rows whose ids are made of their own words, so that to reword one changes both. */
const isSelfNamed = (id: string): boolean => /^(name|topic|answer):/.test(id);

const isAlone = (owner: string, among: readonly Remembered[]): boolean =>
  among.filter(({ id }) => partsOf(id).owner === owner).length === 1;

/**
 * Pairs what has gone from between two neighbours with what stands there now, where that is all new and they are as
 * many. A thing with other texts, none of which was found again, is another thing.
 */
function inTheirPlaces<Old extends Remembered>(
  olds: readonly Old[],
  rows: readonly ScriptRow[],
  matches: ReadonlyMap<Old, Match>,
  isNew: (row: ScriptRow) => boolean,
): Map<Old, ScriptRow> {
  const found = new Map<Old, ScriptRow>();
  const pair = (gone: readonly Old[], after: ScriptRow, before: ScriptRow): void => {
    const between = rows.slice(rows.indexOf(after) + 1, rows.indexOf(before));
    const [lost, come] = [gone.filter(({ id }) => isSelfNamed(id)), between.filter(({ id }) => isSelfNamed(id))];
    if (lost.length !== come.length || !between.every(isNew)) return;
    for (const [at, old] of lost.entries()) {
      const row = come[at];
      const [was, now] = [partsOf(old.id), partsOf(row?.id ?? '')];
      const isSame =
        was.what === 'name' ? isAlone(was.owner, gone) && isAlone(now.owner, between) : was.owner === now.owner;
      if (row && was.what === now.what && isSame) found.set(old, row);
    }
  };
  let [gone, last]: [Old[], ScriptRow | undefined] = [[], undefined];
  for (const old of olds) {
    const row = matches.get(old)?.row;
    if (!row) gone.push(old);
    else {
      if (last && gone.some(({ id }) => isSelfNamed(id))) pair(gone, last, row);
      [gone, last] = [[], row];
    }
  }
  return found;
}

/**
 * Finds each remembered row in the script as it is now. Its text leads the way when variants have been reordered or
 * its owner renamed, its id when the text has changed, and its place among the `olds` when both have. No row is found
 * twice.
 */
export function matchRows<Old extends Remembered>(olds: readonly Old[], rows: readonly ScriptRow[]): Map<Old, Match> {
  const matches = new Map<Old, Match>();
  const free = new Map(rows.map((row) => [row.id, row]));
  let left = olds;
  const pass = (find: (old: Old) => ScriptRow | undefined): void => {
    left = left.filter((old) => {
      const row = find(old);
      if (!row || !free.delete(row.id)) return true;
      matches.set(old, { row, isChanged: markOf(row.text) !== old.mark });
      return false;
    });
  };
  const stillFree = (some: readonly ScriptRow[] = []): ScriptRow[] => some.filter(({ id }) => free.has(id));

  pass(({ id, mark }) => [free.get(id)].find((row) => row && markOf(row.text) === mark));
  if (left.length === 0 || free.size === 0) return matches;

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
  // A row's own past comes before that of another whose text has moved to its owner.
  pass(({ id }) => free.get(id));
  pass(({ id }) => free.get(idNow(id)));
  // A variant that was both moved and reworded, whose place another has taken.
  pass(({ id }) => {
    const others = stillFree(families.get(familyOf(idNow(id))));
    return others.length === 1 && !id.endsWith(FORMER) ? others[0] : undefined;
  });
  if (!left.some(({ id }) => isSelfNamed(id))) return matches;

  const placed = inTheirPlaces(olds, rows, matches, ({ id }) => free.has(id));
  pass((old) => placed.get(old));
  return matches;
}
