import { plainLines } from '../../engine/compiler/text/lines';
import { quote } from '../../engine/compiler/text/wording';
import { languageName, localeTag } from '../../engine/script/locale';
import { markOf } from '../../engine/script/marks';
import type { IncomingRow, OutgoingRow } from '../../engine/script/table';
import { decodeText } from './decode';
import { binaryKind } from './foreign-files';
import { refuse } from './format';
import { extensionOf } from './paths';
import { readCsv, writeCsv } from './script-csv';
import { readPo, writePo } from './script-po';

export const TABLE_FORMATS = ['csv', 'po'] as const;

export type TableFormat = (typeof TABLE_FORMATS)[number];

export function writeTable(format: TableFormat, rows: readonly OutgoingRow[], title: string, locale?: string): string {
  return format === 'po' ? writePo(rows, title, locale) : writeCsv(rows, locale !== undefined);
}

/** A table that has been read, before it is known whether it corrects the story or translates it. */
export interface Table {
  readonly format: TableFormat;
  readonly rows: readonly IncomingRow[];
  /** The language that a PO file says it is in, if that is not the story's. */
  readonly locale: string | undefined;
  /** A CSV file with translations, or with nothing else. */
  readonly needsLocale: boolean;
  /** It has a place for them, filled or not. */
  readonly hasTranslations: boolean;
}

function checkIds(rows: readonly IncomingRow[]): void {
  const seen = new Map<string, string>();
  for (const { id, at } of rows) {
    if (seen.has(id))
      refuse(`${at}: the id ${quote(id)} is also at ${seen.get(id)?.toLowerCase()}. Delete one of them.`);
    seen.set(id, at);
  }
}

/** Throws a `FileError` that names the row and the cause. */
export function readTable(name: string, bytes: Uint8Array): Table {
  const raw = decodeText(bytes);
  const binary = binaryKind(bytes, raw);
  if (binary) refuse(`This is ${binary}, not a table. Save it as CSV or PO.`);
  const text = plainLines(raw).normalize('NFC');
  if (text.trim() === '') refuse('This file is empty.');
  if (['po', 'pot'].includes(extensionOf(name))) {
    const { rows, language } = readPo(text);
    checkIds(rows);
    const locale = localeTag(language);
    return {
      format: 'po',
      rows,
      locale: locale === 'en' ? undefined : locale,
      needsLocale: false,
      hasTranslations: true,
    };
  }
  const { rows, hasTexts, hasTranslations } = readCsv(text);
  checkIds(rows);
  const needsLocale = !hasTexts || rows.some(({ translation = '' }) => translation.trim() !== '');
  return { format: 'csv', rows, locale: undefined, needsLocale, hasTranslations };
}

/** In a PO file a correction stands where a translation would. */
export function correctionsIn({ format, rows }: Table): readonly IncomingRow[] {
  if (format === 'csv') return rows;
  return rows.map((row) =>
    row.translation ? { ...row, text: row.translation, mark: row.mark ?? markOf(row.text) } : row,
  );
}

/** Why the table cannot be a translation into this language. */
export function whyNotIn({ locale: own, hasTranslations }: Table, locale: string): string | undefined {
  if (!hasTranslations) return 'No column is headed “translation”. Give that heading to the one that has them.';
  if (own === undefined || new Intl.Locale(own).language === new Intl.Locale(locale).language) return undefined;
  return `Its header says that it is in ${languageName(own)}, not ${languageName(locale)}.`;
}
