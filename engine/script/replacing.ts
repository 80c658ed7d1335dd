import { MARKER } from '../compiler/program/text';
import { capitalize } from '../compiler/text/names';
import { withoutPlaceholder } from '../language/placeholder';
import type { KeyedRow } from './listed-row';
import { type RowTranslation, settledTranslation, type Translated } from './translation';

export interface Search {
  readonly find: string;
  readonly replacement: string;
  readonly matchesCase: boolean;
  readonly isWholeWord: boolean;
  readonly entersMarkers: boolean;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
const CAPITAL = /^\p{Lu}/u;

/** Chord curls the quotes of some texts, and a keyboard has only straight ones. */
function patternOf({ find, matchesCase, isWholeWord }: Search): RegExp {
  const literal = find
    .normalize('NFC')
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replaceAll("'", "['‘’]")
    .replaceAll('"', '["“”]');
  return new RegExp(isWholeWord ? `(?<!${LETTER})${literal}(?!${LETTER})` : literal, matchesCase ? 'gu' : 'giu');
}

/** Gives the way to make every replacement in a text. Both sides of the search are plain text. */
export function replacer(search: Search): (text: string, isLiteral?: boolean) => string {
  if (search.find === '') return (text) => text;
  const pattern = patternOf(search);
  const { find, replacement } = search;
  // Where only the text has a capital, as at the start of a sentence, the replacement takes one too.
  const inPlaceOf = (found: string): string =>
    CAPITAL.test(found) && !CAPITAL.test(find) ? capitalize(replacement) : replacement;
  return (text, isLiteral) => {
    const markers = isLiteral || search.entersMarkers ? [] : [...text.matchAll(MARKER)];
    return text.replace(pattern, (found: string, at: number) =>
      markers.some(({ 0: marker, index }) => at < index + marker.length && at + found.length > index)
        ? found
        : inPlaceOf(found),
    );
  };
}

export interface Replacement {
  readonly row: KeyedRow;
  readonly before: string;
  readonly after: string;
  /** For a translation, which stays as stale or as fresh as it was. */
  readonly entry?: Translated;
}

/** In the rows' own texts, or else in their `translations`. */
export function replacementsIn(
  rows: readonly KeyedRow[],
  search: Search,
  translations?: ReadonlyMap<string, RowTranslation>,
): Replacement[] {
  const replaceIn = replacer(search);
  return rows.flatMap((row): Replacement[] => {
    const own = translations?.get(row.id);
    const original = row.fixed === undefined ? withoutPlaceholder(row.text) : '';
    const before = translations ? (own?.text ?? '') : original;
    const after = replaceIn(before, row.isLiteral);
    if (after === before) return [];
    if (!own) return [{ row, before, after }];
    const text = settledTranslation(after, row.isVerbatim === true);
    return [{ row, before, after, entry: { source: own.source, text, needsCheck: own.needsCheck } }];
  });
}
