import { withoutControls } from '../compiler/text/controls';
import { plainLines } from '../compiler/text/lines';
import { remembering } from '../compiler/text/remembering';
import { type MarkerFault, markerFaults } from './markers';
import { markOf } from './marks';
import { FORMER, matchRows } from './matching';
import type { ScriptRow } from './row';

export interface Translated {
  /** The original, as it read when this was written. */
  readonly source: string;
  readonly text: string;
  /** The translator has doubts, which a PO file calls fuzzy. */
  readonly needsCheck?: boolean;
}

/** One language's texts, by row id. It keeps those of rows that have gone, which may come back. */
export interface Translation {
  readonly locale: string;
  readonly rows: Readonly<Record<string, Translated>>;
}

/** A row's translation as it stands against the script now. */
export interface RowTranslation extends Translated {
  /** What it is stored under, which lags behind a rename. */
  readonly storedId: string;
  readonly isStale: boolean;
  readonly faults: readonly MarkerFault[];
}

function matchTranslation(rows: readonly ScriptRow[], translation: Translation): Map<string, RowTranslation> {
  const stored = Object.entries(translation.rows).map(([id, entry]) => ({ id, mark: markOf(entry.source), entry }));
  return new Map(
    [...matchRows(stored, rows)].map(([{ id, entry }, { row, isChanged }]) => [
      row.id,
      {
        ...entry,
        storedId: id,
        isStale: isChanged || entry.needsCheck === true,
        faults: markerFaults(row, entry.text),
      },
    ]),
  );
}

const matchedWith = remembering((rows: readonly ScriptRow[]) =>
  remembering((translation: Translation) => matchTranslation(rows, translation)),
);

/** By the ids of the rows that have one. */
export function translationsOf(
  rows: readonly ScriptRow[],
  translation: Translation,
): ReadonlyMap<string, RowTranslation> {
  return matchedWith(rows)(translation);
}

/** One that would show a player braces gives way to the original. */
export const isUsable = ({ faults }: RowTranslation): boolean => faults.every(({ kind }) => kind !== 'unknown');

/** Typed text as a translation holds it. It never passes through Chord, so it keeps its quotes and hard spaces. */
export function settledTranslation(text: string, isVerbatim: boolean): string {
  const plain = withoutControls(plainLines(text)).normalize('NFC');
  if (isVerbatim) return plain.replace(/^\s*\n/, '').trimEnd();
  const paragraphs = plain.trim().split(/\n\s*\n/);
  return paragraphs.map((paragraph) => paragraph.trim().replace(/[ \t\n]+/g, ' ')).join('\n\n');
}

/** With some rows set, or taken away by an empty text. Each entry moves to the id that its row has now. */
export function withTranslated(
  rows: readonly ScriptRow[],
  translation: Translation,
  changes: ReadonlyMap<string, Translated>,
): Translation {
  const current = translationsOf(rows, translation);
  const entries = new Map<string, Translated>();
  for (const { id } of rows) {
    const entry = changes.get(id) ?? translation.rows[current.get(id)?.storedId ?? ''];
    if (entry?.text) entries.set(id, entry);
  }
  const [ids, matched] = [
    new Set(rows.map(({ id }) => id)),
    new Set([...current.values()].map(({ storedId }) => storedId)),
  ];
  const orphans = new Map(Object.entries(translation.rows).filter(([id]) => !matched.has(id)));
  for (const [id, entry] of changes) if (!ids.has(id)) orphans.set(id, entry);
  for (const [id, entry] of orphans) {
    let free = id;
    // Under an id that another row has taken, it would be read as that row's.
    while (ids.has(free) || entries.has(free)) free += FORMER;
    if (entry.text) entries.set(free, entry);
  }
  return { ...translation, rows: Object.fromEntries(entries) };
}
