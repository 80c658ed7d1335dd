import { withoutControls } from '../compiler/text/controls';
import { plainLines } from '../compiler/text/lines';
import { remembering } from '../compiler/text/remembering';
import { type MarkerFault, markerFaults } from './markers';
import { markOf } from './marks';
import { familyOf, FORMER, matchRows } from './matching';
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

/** An edit leaves nearly every entry with the row that it had. */
const lastStanding = new WeakMap<Translated, { row: ScriptRow; own: RowTranslation }>();

function standingOf(row: ScriptRow, storedId: string, entry: Translated): RowTranslation {
  const last = lastStanding.get(entry);
  if (last?.row === row && last.own.storedId === storedId) return last.own;
  const isStale = entry.needsCheck === true || (entry.source !== row.text && markOf(entry.source) !== markOf(row.text));
  const own = { ...entry, storedId, isStale, faults: markerFaults(row, entry.text) };
  lastStanding.set(entry, { row, own });
  return own;
}

function matchTranslation(rows: readonly ScriptRow[], translation: Translation): Map<string, RowTranslation> {
  const entries = translation.rows;
  const found = new Map<string, RowTranslation>();
  const strangers: ScriptRow[] = [];
  for (const row of rows) {
    const entry = entries[row.id];
    if (entry?.source === row.text) found.set(row.id, standingOf(row, row.id, entry));
    else strangers.push(row);
  }
  if (strangers.length === 0) return found;
  const ids = Object.keys(entries);
  if (ids.length === found.size) return found;
  // Of all that stands as it did, only kin and neighbours can tell anything about the rest.
  const isOpen = (id: string): boolean => !found.has(id);
  const families = new Set([...ids.filter(isOpen), ...strangers.map(({ id }) => id)].map(familyOf));
  const tells = (id: string, before?: string, after?: string): boolean =>
    families.has(familyOf(id)) || isOpen(before ?? id) || isOpen(after ?? id);
  const near = new Set([
    ...ids.filter((id, at) => tells(id, ids[at - 1], ids[at + 1])),
    ...rows.filter(({ id }, at) => tells(id, rows[at - 1]?.id, rows[at + 1]?.id)).map(({ id }) => id),
  ]);
  const stored = ids.filter((id) => near.has(id)).map((id) => ({ id, mark: markOf(entries[id]?.source ?? '') }));
  for (const [{ id }, { row }] of matchRows(
    stored,
    rows.filter(({ id }) => near.has(id)),
  )) {
    const entry = entries[id];
    if (entry) found.set(row.id, standingOf(row, id, entry));
  }
  return found;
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

export const idsOf: (rows: readonly ScriptRow[]) => ReadonlySet<string> = remembering(
  (rows: readonly ScriptRow[]) => new Set(rows.map(({ id }) => id)),
);

/** Names a text that has gone, whichever of its family's ids it is stored under. */
export const formerKey = (id: string, source: string): string => `${familyOf(id)} ${markOf(source)}`;

/** The entries that no row has, by the ids that they are stored under. */
export function orphansOf(rows: readonly ScriptRow[], translation: Translation): [string, Translated][] {
  const current = translationsOf(rows, translation);
  if (Object.keys(translation.rows).length === current.size) return [];
  const matched = new Set([...current.values()].map(({ storedId }) => storedId));
  return Object.entries(translation.rows).filter(([id]) => !matched.has(id));
}

/** With some rows set, or taken away by an empty text. Each entry moves to the id that its row has now. */
export function withTranslated(
  rows: readonly ScriptRow[],
  translation: Translation,
  changes: ReadonlyMap<string, Translated>,
): Translation {
  const [current, ids] = [translationsOf(rows, translation), idsOf(rows)];
  const entries: Record<string, Translated> = {};
  for (const { id } of rows) {
    const entry = changes.get(id) ?? translation.rows[current.get(id)?.storedId ?? ''];
    if (entry?.text) entries[id] = entry;
  }
  const gone = [...changes].filter(([id]) => !ids.has(id));
  const renewed = new Set(gone.map(([id, { source }]) => formerKey(id, source)));
  const kept = orphansOf(rows, translation).filter(([id, { source }]) => !renewed.has(formerKey(id, source)));
  for (const [id, entry] of [...kept, ...gone]) {
    let free = id;
    // Under an id that another row has taken, it would be read as that row's.
    while (ids.has(free) || free in entries) free += FORMER;
    if (entry.text) entries[free] = entry;
  }
  return { ...translation, rows: entries };
}
