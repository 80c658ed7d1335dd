import { markOf } from './marks';
import { matchRows } from './matching';
import type { ScriptRow } from './row';

/** By row id, the mark of the text that was called final. Any other text is a draft. */
export type FinalMarks = Readonly<Record<string, string>>;

const remembered = (marks: FinalMarks): { id: string; mark: string }[] =>
  Object.entries(marks).map(([id, mark]) => ({ id, mark }));

export function finalIds(rows: readonly ScriptRow[], marks: FinalMarks): Set<string> {
  const matches = [...matchRows(remembered(marks), rows).values()];
  return new Set(matches.filter(({ isChanged }) => !isChanged).map(({ row }) => row.id));
}

/** Each mark moves to the id that its row has now. Those of rows that have gone stay, since they may come back. */
export function withStatus(
  rows: readonly ScriptRow[],
  marks: FinalMarks,
  chosen: readonly ScriptRow[],
  isFinal: boolean,
): FinalMarks {
  const olds = remembered(marks);
  const matches = matchRows(olds, rows);
  const ids = new Set(rows.map(({ id }) => id));
  const entries = new Map<string, string>();
  for (const old of olds) {
    const row = matches.get(old)?.row;
    if (row || !ids.has(old.id)) entries.set(row?.id ?? old.id, old.mark);
  }
  for (const { id, text } of chosen) {
    if (isFinal) entries.set(id, markOf(text));
    else entries.delete(id);
  }
  return Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
}
