import { createItem, parsePo, type PoItem, stringifyPo } from 'pofile-ts';
import { version } from '../../package.json';
import { type IncomingRow, marksIn, type OutgoingRow, writtenMarks } from '../../engine/script/table';
import { refuse } from './format';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

function itemOf(row: OutgoingRow): PoItem {
  const { id, text, translation = '', where, speaker, notes, needsCheck } = row;
  const comments = [where, ...(speaker ? [`Said by ${speaker}`] : []), ...notes, writtenMarks(row)];
  return {
    ...createItem(),
    msgctxt: id,
    msgid: text,
    msgstr: [translation],
    extractedComments: comments.map(oneLine),
    flags: needsCheck ? { fuzzy: true } : {},
  };
}

/** With no locale it is in English, and a `msgstr` is a correction. It has no date, so that the same script gives the same bytes. */
export function writePo(rows: readonly OutgoingRow[], title: string, locale = 'en'): string {
  const headers = {
    'Project-Id-Version': oneLine(title).replace(/["\\]/g, ''),
    'PO-Revision-Date': '',
    'Last-Translator': '',
    'Language-Team': '',
    Language: locale.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Generator': `Fretboard ${version}`,
  };
  return stringifyPo({ headers, items: rows.map(itemOf) }, { foldLength: 0 });
}

const LINE = /^(#.*|(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)\s*)?"(?:[^"\\]|\\[abfnrtv"'?\\0-7x])*"|)$/;

/** The keywords that may come before each. */
const FOLLOWS: Readonly<Record<string, readonly string[]>> = {
  msgctxt: ['', 'msgstr'],
  msgid: ['', 'msgstr', 'msgctxt'],
  msgstr: ['msgid'],
};

/** The line on which each entry begins. The library passes over what it cannot read, which would lose words unsaid. */
function entryLines(lines: readonly string[]): number[] {
  const starts: number[] = [];
  let last = '';
  for (const [index, line] of lines.entries()) {
    const at = `Line ${index + 1}`;
    const [, , keyword] =
      LINE.exec(line) ??
      refuse(
        `${at}: it is not a line of a PO file. A text stands between quotation marks, with \\" for any within it.`,
      );
    if (keyword === undefined) continue;
    if (!FOLLOWS[keyword]) refuse(`${at}: it has plural forms, which no text of a script has.`);
    if (!FOLLOWS[keyword]?.includes(last))
      refuse(`${at}: “${keyword}” is out of place. An entry has msgctxt, msgid and msgstr, in that order.`);
    if (keyword === 'msgctxt') starts.push(index + 1);
    else if (keyword === 'msgid' && last !== 'msgctxt' && (last !== '' || !/^msgid\s*""$/.test(line)))
      refuse(`${at}: its entry has no msgctxt, which holds the text’s id.`);
    last = keyword;
  }
  if (last !== 'msgstr')
    refuse(
      last === ''
        ? 'It has no entries.'
        : `Line ${starts.at(-1) ?? 1}: its entry has no msgstr. The file may be cut short.`,
    );
  return starts;
}

/** `text` has plain line ends. */
export function readPo(text: string): { rows: IncomingRow[]; language: string } {
  const lines = text.split('\n').map((line) => line.trim());
  const starts = entryLines(lines);
  // The library finds the end of the header by an empty line, and misreads the entries that are commented out.
  const tidy = lines.filter((line) => line !== '' && !line.startsWith('#~')).join('\n');
  const { headers, items } = parsePo(
    `${tidy}\n`.replace(/(?<=")\n(?=#|msgctxt)/g, '\n\n').replace(/^(?=(#.*\n)*msgctxt)/, 'msgid ""\nmsgstr ""\n\n'),
  );
  if (items.length !== starts.length) {
    const lost = starts.find((start) => /^msgid\s*""\nmsgstr/m.test(lines.slice(start, start + 2).join('\n')));
    refuse(`Line ${lost ?? starts[0]}: an entry’s msgid is empty. It must keep the original text.`);
  }
  const rows = items.map(({ msgctxt, msgid, msgstr: [translation = ''], extractedComments, flags }, index) => ({
    at: `Line ${starts[index]}`,
    id: msgctxt ?? '',
    text: msgid,
    translation,
    needsCheck: flags.fuzzy === true,
    ...marksIn(extractedComments.join('\n')),
  }));
  return { rows, language: headers.Language ?? '' };
}
