import Papa from 'papaparse';
import { quote } from '../../engine/compiler/text/wording';
import { type IncomingRow, marksIn, type OutgoingRow, writtenMarks } from '../../engine/script/table';
import { refuse } from './format';

const COLUMNS = ['id', 'where', 'speaker', 'text', 'translation'] as const;
type Column = (typeof COLUMNS)[number];

const DELIMITERS = [',', ';', '\t'];

/** What a spreadsheet would take for a formula, a number, a date or a truth value, with any apostrophes before it. */
const NOT_PLAIN_TEXT = /^'*([=+\-@]|[\s(.$£€]*\d[\d\s.,:/%$£€eE+)-]*([ap]m)?$|(true|false)$)/i;

const guarded = (text: string): string => (NOT_PLAIN_TEXT.test(text) ? `'${text}` : text);
const unguarded = (cell: string): string => (cell.startsWith("'") && NOT_PLAIN_TEXT.test(cell) ? cell.slice(1) : cell);

/** Excel reads a file with no byte-order mark in the system's old encoding. */
export function writeCsv(rows: readonly OutgoingRow[], hasTranslations: boolean): string {
  const columns = COLUMNS.filter((column) => hasTranslations || column !== 'translation');
  const cells = rows.map((row) => {
    const where = `${[row.where, ...row.notes].join('. ')} ${writtenMarks(row)}`;
    return columns.map((column) => guarded(column === 'where' ? where : (row[column] ?? '')));
  });
  return `\ufeff${Papa.unparse([columns, ...cells])}\r\n`;
}

const nameOf = (cell: string): string => cell.trim().toLowerCase();

function isHeader(cells: readonly string[]): boolean {
  const names = cells.map(nameOf);
  return names.includes('id') && (names.includes('text') || names.includes('translation'));
}

function columnsOf(header: readonly string[], at: string): Map<Column, number> {
  const names = header.map(nameOf);
  const twice = COLUMNS.find((column) => names.indexOf(column) !== names.lastIndexOf(column));
  if (twice) refuse(`${at}: two columns are headed ${quote(twice)}. Rename or delete one.`);
  return new Map(COLUMNS.flatMap((column) => (names.includes(column) ? [[column, names.indexOf(column)]] : [])));
}

/** The delimiter is whichever makes a header of some row, since prose misleads a guess by counting. */
function parse(text: string): { data: string[][]; errors: Papa.ParseError[]; header: number } {
  for (const delimiter of DELIMITERS) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const header = data.findIndex(isHeader);
    if (header >= 0) return { data, errors, header };
  }
  return refuse('No row has the headings “id” and “text”. They must stay above the table.');
}

/** `text` has plain line ends. Rows are numbered as a spreadsheet numbers them. */
export function readCsv(text: string): { rows: IncomingRow[]; hasTexts: boolean; hasTranslations: boolean } {
  const { data, errors, header } = parse(text);
  const rowAt = (index: number): string => `Row ${index + 1}`;
  const [error] = errors;
  if (error) {
    const cause = error.code === 'MissingQuotes' ? 'is never closed' : 'is not doubled';
    refuse(`${rowAt(error.row ?? 0)}: a quotation mark ${cause}. Save the table from a spreadsheet.`);
  }
  const headings = data[header] ?? [];
  const columns = columnsOf(headings, rowAt(header));
  const last = data.findLastIndex((cells) => cells.join('') !== '');
  const rows = data.flatMap((cells, index): IncomingRow[] => {
    if (index <= header || isHeader(cells)) return [];
    const cell = (column: Column): string => unguarded(cells[columns.get(column) ?? -1] ?? '');
    const [at, id] = [rowAt(index), cell('id').trim()];
    if (id === '' && (cell('text') + cell('translation')).trim() === '') return [];
    if (id === '') refuse(`${at}: it has a text and no id. New texts are added in the studio.`);
    if (cells.slice(headings.length).some((extra) => extra.trim() !== ''))
      refuse(`${at}: it has more cells than there are headings. A text with a comma in it needs quotation marks.`);
    if (cells.length <= (columns.get('text') ?? -1))
      refuse(`${at}: it ends before its text.${index === last ? ' The file may be cut short.' : ''}`);
    if (/^#(NAME\?|VALUE!|REF!|ERROR!)$|^Err:\d+$/.test(cell('translation') || cell('text')))
      refuse(`${at}: the spreadsheet took its text for a formula. Type it again with an apostrophe first.`);
    // Only a cell that is there and empty takes a translation away.
    const translation = (columns.get('translation') ?? Infinity) < cells.length ? cell('translation') : undefined;
    return [{ at, id, text: cell('text'), translation, ...marksIn(cell('where')) }];
  });
  return { rows, hasTexts: columns.has('text'), hasTranslations: columns.has('translation') };
}
