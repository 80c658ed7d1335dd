import { markOf } from './marks';
import { matchRows } from './matching';
import type { ScriptRow } from './row';

/** A row as the Script view has it. */
export interface ListedRow extends ScriptRow {
  readonly words: number;
  readonly hasCard: boolean;
  /** Other lines go by this text, so it is written only once it is whole. */
  readonly isReferredTo: boolean;
}

export interface KeyedRow extends ListedRow {
  /** The same through renames and reordering, so that a field stays with its text. */
  readonly key: string;
}

function successorsOf(before: readonly KeyedRow[], rows: readonly ListedRow[]): Map<string, string> {
  const now = new Map(rows.map((row) => [row.id, row]));
  const keys = new Map<string, string>();
  const changed: KeyedRow[] = [];
  for (const row of before) {
    if (now.get(row.id)?.text === row.text) keys.set(row.id, row.key);
    else changed.push(row);
  }
  const free = rows.filter(({ id }) => !keys.has(id));
  const olds = changed.map(({ id, text, key }) => ({ id, key, mark: markOf(text) }));
  const matches = matchRows(olds, free);
  for (const [{ key }, { row }] of matches) keys.set(row.id, key);
  // A text whose id is made of its own words leaves no trail when it is reworded, but for its place in the list.
  const taken = new Set(keys.values());
  if (before.length === rows.length)
    for (const [at, { id, kind }] of rows.entries()) {
      const old = before[at];
      if (old?.kind === kind && !keys.has(id) && !taken.has(old.key)) keys.set(id, old.key);
    }
  return keys;
}

/** Gives each row the key that it had `before`, or else a new one. */
export function withKeys(before: readonly KeyedRow[], rows: readonly ListedRow[], newKey: () => string): KeyedRow[] {
  const keys = successorsOf(before, rows);
  return rows.map((row) => ({ ...row, key: keys.get(row.id) ?? newKey() }));
}
