import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { planCorrections } from '../../engine/script/importing';
import { scriptOf } from '../../engine/script/script';
import { tableOf } from '../../engine/script/table';
import { utf8 } from '../../src/storage/files';
import { correctionsIn, readTable, TABLE_FORMATS, writeTable } from '../../src/storage/script-tables';
import { allStories, EVERY_KIND, rowsIn } from './support';

const rows = rowsIn(EVERY_KIND).filter(({ kind }) => kind !== 'stock');
const [CSV, PO] = TABLE_FORMATS.map((format) => writeTable(format, tableOf(rows), 'Every "Kind"')) as [string, string];

function changes(name: string, file: string | Uint8Array, now = rows) {
  const table = readTable(name, typeof file === 'string' ? utf8(file) : file);
  return planCorrections(now, correctionsIn(table)).map(({ id, after, conflict }) => [
    id,
    after,
    ...(conflict ? [conflict.reason] : []),
  ]);
}

test.each(TABLE_FORMATS)('an untouched %s table holds every text exactly, and changes nothing', (format) => {
  for (const [name, story] of allStories()) {
    const own = scriptOf(story);
    const table = readTable(`t.${format}`, utf8(writeTable(format, tableOf(own), name)));
    expect(
      table.rows.map(({ id, text }) => [id, text]),
      name,
    ).toEqual(own.map(({ id, text }) => [id, text]));
    expect(planCorrections(own, correctionsIn(table)), name).toEqual([]);
  }
});

test.each(TABLE_FORMATS)('any text comes back from %s as it went', (format) => {
  const piece = fc.constantFrom(
    '=',
    '+',
    '-',
    '@',
    "'",
    '"',
    '\\',
    'n',
    ',',
    ';',
    '\t',
    '\n',
    ' ',
    '#',
    '1',
    'é',
    '𝄞',
    'msgid ""',
    '\n\n',
    'TRUE',
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 6 }), (pieces) => {
      const text = pieces.join('');
      const out = [
        { id: 'a:b', text, translation: text, where: text, speaker: text, notes: [], mark: 'm', translationMark: 't' },
      ];
      expect(readTable(`t.${format}`, utf8(writeTable(format, out, text, 'fr'))).rows).toMatchObject([
        { id: 'a:b', text, translation: text, mark: 'm', translationMark: 't' },
      ]);
    }),
    { numRuns: 500 },
  );
});

test.each(['=SUM(A1)', '+1', '- Hello', '@you', '007', '1/2', '12:30', 'true'])(
  '%s stays text in a spreadsheet',
  (text) => {
    const written = writeTable('csv', [{ id: 'a:b', text, where: '', speaker: '', notes: [] }], '');
    expect(Papa.parse<string[]>(written).data[1]![3]).toBe(`'${text}`);
  },
);

describe('a table as spreadsheets save it', () => {
  const EDIT = 'Mud; "deep", and thick — très.\n\nMore.';
  const [header, ...body] = Papa.parse<string[]>(CSV, { skipEmptyLines: true }).data.map((cells) =>
    cells[0] === 'description:yard' ? cells.with(3, EDIT) : cells,
  ) as [string[], ...string[][]];
  const table = [header, ...body];
  const saved = (cells: string[][], options = {}) => Papa.unparse(cells, options);

  test.each([
    ['as it is', saved(table)],
    ['with semicolons', saved(table, { delimiter: ';' })],
    ['with tabs', saved(table, { delimiter: '\t' })],
    ['with a line that names the delimiter', `sep=;\r\n${saved(table, { delimiter: ';' })}`],
    ['with a byte-order mark', `\ufeff${saved(table)}`],
    ['in UTF-16', Buffer.from(`\ufeff${saved(table, { delimiter: '\t' })}`, 'utf16le')],
    ['with CRLF in its cells', saved(table).replace(/\r?\n/g, '\r\n')],
    ['with all cells quoted', saved(table, { quotes: true })],
    ['with its accents decomposed', saved(table).normalize('NFD')],
    [
      'with columns reordered and added',
      saved(table.map((cells, at) => [at ? 'x' : 'Notes', ...cells.toReversed(), ''])),
    ],
    ['with rows reordered', saved([header, ...body.toReversed()])],
    ['with only some rows', saved([header, ...body.filter(([id]) => id === 'description:yard')])],
    ['with headers in another case', saved([header.map((name) => ` ${name.toUpperCase()} `), ...body])],
    ['with empty rows', saved(table.flatMap((cells) => [cells, ['', '', '', ''], ['']]))],
    ['with a title above', saved([['The script, second draft', '', ''], [''], ...table])],
  ])('is read %s', (_, file) => expect(changes('t.csv', file)).toEqual([['description:yard', EDIT]]));

  test.each([
    ['', 'This file is empty.'],
    [saved(body), 'No row has the headings “id” and “text”.'],
    [saved([[...header, 'Text'], ...body]), 'Row 1: two columns are headed “text”.'],
    [saved([header, body[0]!, body[1]!, body[0]!]), 'Row 4: the id “story:title” is also at row 2.'],
    [saved([['Title'], header, ['', '', '', 'New words']]), 'Row 3: it has a text and no id.'],
    [`${saved([header, body[0]!])}, and more`, 'Row 2: it has more cells than there are headings.'],
    [`${saved([header, body[0]!])}\nstory:prologue,x`, 'Row 3: it ends before its text. The file may be cut short.'],
    [`${saved([header, body[0]!])}\nstory:prologue,x,,"It beg`, 'Row 3: a quotation mark is never closed.'],
    [
      `${saved([header, body[0]!])}\nstory:prologue,x,,"Hi," she said\nrank#0,x,,"A, b"`,
      'Row 3: a quotation mark is not doubled.',
    ],
    [saved([header, body[0]!.with(3, '#NAME?')]), 'Row 2: the spreadsheet took its text for a formula.'],
    ['PK\u0003\u0004\u0014\0\0\0', 'not a table. Save it as CSV or PO.'],
  ])('%#: a fault is named with its row', (file, message) => expect(() => changes('t.csv', file)).toThrow(message));

  test('letters that an old encoding lost are not written', () => {
    const now = rowsIn(EVERY_KIND.replace('Cobbles.', 'Łódź? Да.'));
    const file = writeTable('csv', tableOf(now), '').replace('Łódź? Да.', '?ód?? ??.');
    expect(changes('t.csv', file, now)).toEqual([
      ['description:yard', '?ód?? ??.', expect.stringContaining('question marks')],
    ]);
  });
});

describe('a PO file', () => {
  const edited = PO.replace('msgid "Cobbles."\nmsgstr ""', 'msgid "Cobbles."\nmsgstr ""\n"Wet \\"cob"\n"bles\\"."');

  test.each([
    ['as it is', edited],
    ['with CRLF and a byte-order mark', `\ufeff${edited.replaceAll('\n', '\r\n')}`],
    ['with no empty lines', edited.replaceAll('\n\n', '\n')],
    ['with no header', edited.slice(edited.indexOf('#.'))],
    ['with no comments', edited.replace(/^#.*\n/gm, '')],
    ['with old entries commented out', `${edited}\n#, fuzzy\n#~ msgctxt "a:b"\n#~ msgid "Old"\n#~ msgstr "Older"\n`],
    ['with the correction made in the msgid', PO.replace('"Cobbles."', '"Wet \\"cobbles\\"."')],
  ])('is read %s', (_, file) => expect(changes('t.po', file)).toEqual([['description:yard', 'Wet "cobbles".']]));

  const lineOf = (text: string) => PO.slice(0, PO.indexOf(text)).split('\n').length;
  test.each([
    [PO.replace('"Cobbles."', '"Cob"bles."'), `Line ${lineOf('"Cobbles."')}: it is not a line of a PO file.`],
    [PO.replace('msgctxt "description:yard"\n', ''), `Line ${lineOf('"description:yard"')}: its entry has no msgctxt`],
    [PO.replace('"Cobbles."', '""'), `Line ${lineOf('"description:yard"')}: an entry’s msgid is empty.`],
    [PO.replace('"Cobbles."\nmsgstr ""', '"Cobbles."'), '“msgctxt” is out of place.'],
    [PO.slice(0, PO.indexOf('"Cobbles."') + 11), 'its entry has no msgstr. The file may be cut short.'],
  ])('%#: a fault is named with its line', (file, message) => expect(() => changes('t.po', file)).toThrow(message));
});

describe('since the export', () => {
  const now = rowsIn(
    EVERY_KIND.replace('Cobbles.', 'Gravel.').replace('  "Wet,"', '  "Dry."\nor\n  "Wet,"').replace('\n\n  Brass.', ''),
  );

  test('what the author changed is not put back', () => expect(changes('t.csv', CSV, now)).toEqual([]));

  test('a correction follows its variant', () =>
    expect(changes('t.csv', CSV.replace('Wetter', 'Damper'), now)).toEqual([
      ['phrase:drizzle#3', '"Damper," says Bo.'],
    ]));

  test('what both changed is a conflict, unless they agree', () => {
    expect(changes('t.csv', CSV.replace('Cobbles.', 'Mud.'), now)).toEqual([
      ['description:yard', 'Mud.', 'The story’s text has changed since the export.'],
    ]);
    expect(changes('t.csv', CSV.replace('Cobbles.', 'Gravel.'), now)).toEqual([]);
    expect(changes('t.csv', CSV.replace('Brass.', 'Tin.'), now)).toEqual([
      ['description:bell', 'Tin.', 'The story has no text with this id.'],
    ]);
  });

  test('a row that has lost its mark is never taken for the newer', () =>
    expect(changes('t.csv', 'id,text\ndescription:yard,Cobbles.\nname:hall,Hall', now)).toEqual([
      ['description:yard', 'Cobbles.', expect.stringContaining('no telling')],
    ]));
});
