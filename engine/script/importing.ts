import { MARKER } from '../compiler/program/text';
import { markerFaults } from './markers';
import { markOf } from './marks';
import { FORMER, type Match, matchRows } from './matching';
import { type ScriptRow, whereOf } from './row';
import { settledCorrection } from './settling';
import type { IncomingRow } from './table';
import {
  formerKey,
  idsOf,
  orphansOf,
  type RowTranslation,
  settledTranslation,
  type Translated,
  type Translation,
  translationsOf,
} from './translation';

/** What a table would change, worked out before anything is. */

export interface Conflict {
  readonly reason: string;
  /** Whether the table's text could be written all the same. */
  readonly canTake: boolean;
}

export interface RowChange {
  readonly at: string;
  /** The row's id now. If it has gone, the table's, made one that no row has. */
  readonly id: string;
  readonly where: string;
  readonly before: string;
  readonly after: string;
  /** It is not made unless someone settles it. */
  readonly conflict?: Conflict;
  readonly warnings: readonly string[];
}

export interface TranslationChange extends RowChange {
  readonly entry: Translated;
}

const formerId = (rows: readonly ScriptRow[], id: string): string => (idsOf(rows).has(id) ? id + FORMER : id);

const NO_SUCH_ROW: Conflict = { reason: 'The story has no text with this id.', canTake: false };

/** A file that was saved in an older encoding has question marks for all that it could not hold. */
function hasLostLetters(cell: string, original: string): boolean {
  const pattern = (text: string): string => text.replace(/[?\ufffd]+/g, '?');
  const [cells, originals] = [[...pattern(cell)], [...original]];
  if (!cells.includes('?') || cell === original) return false;
  const lost = originals.map((letter) => (letter > '~' && !cells.includes(letter) ? '?' : letter)).join('');
  return lost !== original && pattern(lost) === cells.join('');
}

const hasLetters = (text: string): boolean => /\p{L}/u.test(text.replace(MARKER, ''));

/** A new translation has nothing to be compared with, but one in another script has then lost every letter. */
const hasLostAllLetters = (cell: string, original: string): boolean =>
  /[?\ufffd]{2}/.test(cell) && !hasLetters(cell) && hasLetters(original);

const LOST_LETTERS: Conflict = {
  reason: 'Some letters have become question marks. Save the table as UTF-8 from the spreadsheet, and import that.',
  canTake: false,
};

function conflictOver({ mark }: IncomingRow, text: string, match: Match | undefined): Conflict | undefined {
  if (!match) return NO_SUCH_ROW;
  const { row, isChanged } = match;
  if (hasLostLetters(text, row.text)) return LOST_LETTERS;
  if (row.fixed) return { reason: row.fixed, canTake: false };
  if (text === '')
    return { reason: 'Its text is empty. To take a text away, delete it in the studio.', canTake: false };
  if (mark === undefined)
    return {
      reason: 'It has lost the [#mark] of its context, so there is no telling whose text is newer.',
      canTake: true,
    };
  return isChanged ? { reason: 'The story’s text has changed since the export.', canTake: true } : undefined;
}

/** A row that nobody touched in the table changes nothing, whatever has become of it in the story. */
export function planCorrections(rows: readonly ScriptRow[], table: readonly IncomingRow[]): RowChange[] {
  const matches = matchRows(table, rows);
  const phrases = new Set(rows.flatMap(({ id }) => /^phrase:(?:.*\/)?([^~#]*)/.exec(id)?.[1] ?? []));
  return table.flatMap((incoming): RowChange[] => {
    const match = matches.get(incoming);
    const row = match?.row;
    const after = settledCorrection(incoming.text, row?.isVerbatim === true);
    const isSame = (mark: string | undefined): boolean => [incoming.text, after].some((text) => markOf(text) === mark);
    if (isSame(incoming.mark) || (row && isSame(markOf(settledCorrection(row.text, row.isVerbatim === true)))))
      return [];
    const conflict = conflictOver(incoming, after, match);
    const faults = row && conflict?.canTake !== false ? markerFaults(row, after, (name) => phrases.has(name)) : [];
    const warnings = faults.map(({ message }) => message);
    const where = row ? whereOf(row) : '';
    return [
      {
        at: incoming.at,
        id: row?.id ?? formerId(rows, incoming.id),
        where,
        before: row?.text ?? '',
        after,
        conflict,
        warnings,
      },
    ];
  });
}

function isTouched(incoming: IncomingRow, after: string, own: RowTranslation | undefined, isChanged: boolean): boolean {
  const { translationMark, needsCheck } = incoming;
  if (after === '') return own !== undefined && translationMark !== undefined;
  // Taking the fuzzy flag off says that the translation suits the original that the file shows.
  if (after === own?.text) return needsCheck !== undefined && !isChanged && needsCheck !== own.isStale;
  return own === undefined || markOf(after) !== translationMark;
}

function warningsOn(incoming: IncomingRow, after: string, match: Match | undefined): string[] {
  if (!match) return ['The story no longer has this text. Its translation is kept, in case it comes back.'];
  const { row, isChanged } = match;
  return [
    ...(isChanged ? ['The original has changed since the export, so this is marked stale.'] : []),
    ...(!isChanged && markOf(incoming.text) !== markOf(row.text) && incoming.text !== ''
      ? ['The original was edited in the table. That is left out, since a translation never changes the story.']
      : []),
    ...(after === '' ? [] : markerFaults(row, after).map(({ message }) => message)),
  ];
}

export function planTranslation(
  rows: readonly ScriptRow[],
  table: readonly IncomingRow[],
  translation: Translation,
): TranslationChange[] {
  const marked = table.map((incoming) => ({
    ...incoming,
    incoming,
    mark: incoming.mark ?? (incoming.text ? markOf(incoming.text) : undefined),
  }));
  const [matches, current] = [matchRows(marked, rows), translationsOf(rows, translation)];
  const orphans = new Map(orphansOf(rows, translation).map(([id, entry]) => [formerKey(id, entry.source), entry]));
  return marked.flatMap((remembered): TranslationChange[] => {
    const { incoming, mark } = remembered;
    if (incoming.translation === undefined) return [];
    const found = matches.get(remembered);
    // A table of ids and translations alone can only mean the story as it is.
    const match = found && { ...found, isChanged: found.isChanged && mark !== undefined };
    const row = match?.row;
    const own = row && current.get(row.id);
    const after = settledTranslation(incoming.translation, row?.isVerbatim === true);
    const kept = row ? undefined : orphans.get(formerKey(incoming.id, incoming.text));
    const isKeptAlready = kept !== undefined && (kept.text === after || markOf(after) === incoming.translationMark);
    if (isKeptAlready || !isTouched(incoming, after, own, match?.isChanged ?? false)) return [];
    const isOvertaken = own !== undefined && own.text !== after && markOf(own.text) !== incoming.translationMark;
    const isDamaged = [
      [incoming.text, row?.text],
      [after, own?.text],
    ].some(([cell = '', was = '']) => hasLostLetters(cell, was));
    const conflict = [
      !row && incoming.mark === undefined && NO_SUCH_ROW,
      (isDamaged || hasLostAllLetters(after, row?.text ?? incoming.text)) && LOST_LETTERS,
      isOvertaken && { reason: 'It has another translation, which the table did not start from.', canTake: true },
    ].find((one) => one !== false);
    const source = row && !match.isChanged ? row.text : incoming.text;
    const entry = { source, text: after, ...((incoming.needsCheck || match?.isChanged) && { needsCheck: true }) };
    const warnings = conflict?.canTake === false ? [] : warningsOn(incoming, after, match);
    return [
      {
        at: incoming.at,
        id: row?.id ?? formerId(rows, incoming.id),
        where: row ? whereOf(row) : '',
        before: own?.text ?? '',
        after,
        conflict,
        warnings,
        entry,
      },
    ];
  });
}
