import { describe, expect, test } from 'vitest';
import { planTranslation } from '../../engine/script/importing';
import { directionOf, localeTag } from '../../engine/script/locale';
import { markerFaults } from '../../engine/script/markers';
import type { ScriptRow } from '../../engine/script/row';
import { tableOf } from '../../engine/script/table';
import { type Translation, translationsOf, withTranslated } from '../../engine/script/translation';
import { utf8 } from '../../src/storage/files';
import { readTable, type TableFormat, whyNotIn, writeTable } from '../../src/storage/script-tables';
import { readTranslation, writeTranslation } from '../../src/storage/translations';
import { EVERY_KIND, rowsIn } from './support';

const rows = rowsIn(EVERY_KIND);
const reworded = rowsIn(EVERY_KIND.replace('Cobbles.', 'Gravel.'));
const french = (text: string): Translation => ({
  locale: 'fr',
  rows: { 'description:yard': { source: 'Cobbles.', text } },
});
const PAVES = french('Des pavés.');
const NONE = { locale: 'fr', rows: {} };

const exported = (format: TableFormat, translation: Translation, own = rows) =>
  writeTable(format, tableOf(own, translationsOf(own, translation)), '', 'fr');

function imported(format: TableFormat, file: string, translation: Translation, own = rows) {
  const changes = planTranslation(own, readTable(`t.${format}`, utf8(file)).rows, translation);
  const result = withTranslated(own, translation, new Map(changes.map(({ id, entry }) => [id, entry])));
  return { changes, result, yard: translationsOf(own, result).get('description:yard') };
}

describe.each(['csv', 'po'] as const)('a translation in %s', (format) => {
  const file = exported(format, PAVES);

  test('comes back whole, with its hard spaces and quotes', () => {
    const translation = french('«\u00a0Des "pavés"\u202f!\u00a0»\n\n=1');
    expect(imported(format, exported(format, translation), NONE).result).toEqual(translation);
  });

  test('changes nothing when untouched, even if the translation has moved on', () => {
    expect(imported(format, file, PAVES).changes).toEqual([]);
    expect(imported(format, file, french('Du pavé.')).changes).toEqual([]);
  });

  test('is a conflict where both were changed', () => {
    const edited = file.replace('Des pavés.', 'Des galets.');
    expect(imported(format, edited, PAVES).changes).toMatchObject([{ after: 'Des galets.', conflict: undefined }]);
    expect(imported(format, edited, french('Du pavé.')).changes).toMatchObject([
      { before: 'Du pavé.', conflict: { canTake: true } },
    ]);
  });

  test('is taken away by an empty cell', () =>
    expect(imported(format, file.replace('Des pavés.', ''), PAVES).result).toEqual(NONE));

  test('is stale if the original changed while it was away', () =>
    expect(imported(format, file, NONE, reworded).yard).toMatchObject({ source: 'Cobbles.', isStale: true }));

  test('stays stale until it is worked on', () => {
    const stale = exported(format, PAVES, reworded);
    expect(stale).toContain('Stale');
    expect(imported(format, stale, PAVES, reworded).yard).toMatchObject({ isStale: true });
    const done = stale.replace('Des pavés.', 'Du gravier.').replace('#, fuzzy\n', '');
    expect(imported(format, done, PAVES, reworded).yard).toMatchObject({ source: 'Gravel.', isStale: false });
  });
});

test('taking the fuzzy flag off confirms a stale translation', () => {
  const file = exported('po', PAVES, reworded).replace('#, fuzzy\n', '');
  expect(imported('po', file, PAVES, reworded).yard).toMatchObject({ text: 'Des pavés.', isStale: false });
});

test('a translation follows a rename, and outlives its row', () => {
  const renamed = rowsIn(EVERY_KIND.replaceAll('Yard', 'Court'));
  expect(withTranslated(renamed, PAVES, new Map()).rows).toEqual({
    'description:court': PAVES.rows['description:yard'],
  });
  expect(withTranslated(rowsIn(EVERY_KIND.replace('\n\n  Cobbles.', '')), PAVES, new Map())).toEqual(PAVES);
});

test('a deleted variant’s translation is kept, and comes back with it', () => {
  const entry = (source: string) => ({ source: `"${source}," says Bo.`, text: `${source} !` });
  const all = {
    locale: 'fr',
    rows: { 'phrase:drizzle': entry('Wet'), 'phrase:drizzle#2': entry('Wetter'), 'phrase:drizzle#3': entry('Wettest') },
  };
  const fewer = rowsIn(EVERY_KIND.replace('  "Wet," says Bo.\nor\n', ''));
  const kept = withTranslated(fewer, all, new Map());
  expect([...translationsOf(fewer, kept).values()].map(({ text }) => text)).toEqual(['Wetter !', 'Wettest !']);
  expect(withTranslated(rows, kept, new Map())).toEqual(all);
});

const wholly = (own = rows): Translation => ({
  locale: 'fr',
  rows: Object.fromEntries(own.map(({ id, text }) => [id, { source: text, text: `${text} !` }])),
});

test('a renamed thing with no other text keeps its name’s translation, as stale', () => {
  const renamed = rowsIn(EVERY_KIND.replaceAll('Ida', 'Eve'));
  const written = withTranslated(renamed, wholly(), new Map());
  for (const translation of [wholly(), written])
    expect(translationsOf(renamed, translation).get('name:eve')).toMatchObject({ text: 'Ida !', isStale: true });
  expect(withTranslated(rows, written, new Map())).toEqual(wholly());
});

test('a deleted thing’s name goes to no new thing that stands elsewhere', () => {
  const coin = (name: string, before: string) =>
    rowsIn(EVERY_KIND.replace(before, `create the ${name}\n  in the Hall\n\n${before}`));
  const translation = wholly(coin('coin', 'create the bell'));
  expect(translationsOf(coin('cup', 'create Ida'), translation).has('name:cup')).toBe(false);
  expect(translationsOf(coin('cup', 'create the bell'), translation).get('name:cup')?.text).toBe('coin !');
});

test.each(['csv', 'po'] as const)(
  'a deleted variant in a %s table never replaces the one that has its id now',
  (format) => {
    const fewer = rowsIn(EVERY_KIND.replace('  "Wet," says Bo.\nor\n', ''));
    const file = exported(format, wholly()).replace('says Bo. !', 'dit Bo.');
    const { result } = imported(format, file, wholly(), fewer);
    expect(translationsOf(fewer, result).get('phrase:drizzle')?.text).toBe('"Wetter," says Bo. !');
    expect(translationsOf(rows, result).get('phrase:drizzle')?.text).toBe('"Wet," dit Bo.');
    expect(imported(format, file, result, fewer).changes).toEqual([]);
    expect(imported(format, exported(format, wholly()), result, fewer).changes).toEqual([]);
  },
);

test('a table that has lost its translation column, or a row’s last cell, takes nothing away', () => {
  const file = exported('csv', PAVES);
  const renamed = file.replace(',translation', ',French');
  expect(whyNotIn(readTable('t.csv', utf8(renamed)), 'fr')).toMatch(/No column is headed “translation”/);
  expect(whyNotIn(readTable('t.csv', utf8(file)), 'fr')).toBeUndefined();
  for (const damaged of [renamed, file.replace(',Des pavés.', '')])
    expect(imported('csv', damaged, PAVES).changes).toEqual([]);
});

test.each([
  ['?????', false],
  ['??? {br} ??.', false],
  ['Quoi ???', undefined],
])('a new translation “%s” is refused only if an old encoding has left it no letters', (cell, canTake) => {
  const { changes } = imported('csv', exported('csv', NONE).replace('Cobbles.,', `Cobbles.,${cell}`), NONE);
  expect(changes.map(({ conflict }) => conflict?.canTake)).toEqual([canTake]);
});

test('an empty text in a translation file is a missing row', () =>
  expect(readTranslation(utf8(JSON.stringify({ version: 1, ...french(' ') })))).toMatchObject({
    value: { rows: expect.toSatisfy((own: object) => Object.keys(own).length === 0) },
  }));

test.each([
  ['Good evening, {name}.', 'Bonsoir, {name}.{br}', []],
  ['Good evening, {name}.', 'Bonsoir.', ['The marker {name} is lost.']],
  ['Good evening, {name}.', 'Bonsoir, {nom}.', ['The marker {nom} is not in the original. Did you mean {name}?']],
  ['Good evening, {name}.', 'Bonsoir, {name.', ['The marker {name} is lost.', 'A marker lacks one of its braces.']],
  ['{capitalize the item} {verb:is item} shut.', 'On a fermé {the item}.', []],
  [
    '{capitalize the item} {verb:is item} shut.',
    '{verb:is item} fermé.',
    ['The marker {capitalize the item} is lost.'],
  ],
  ['{You} {take} {the item}.', 'Vous prenez {the item}.', []],
])('“%s” as “%s”', (text, translated, faults) =>
  expect(markerFaults({ text } as ScriptRow, translated).map(({ message }) => message)).toEqual(faults),
);

test('a language is named by its tag, which gives its direction', () => {
  expect(['FR', 'pt_br', 'french', '../x', ''].map(localeTag)).toEqual([
    'fr',
    'pt-BR',
    undefined,
    undefined,
    undefined,
  ]);
  expect(['ar', 'he', 'fa-IR', 'az-Arab', 'az', 'ja'].map(directionOf)).toEqual([
    'rtl',
    'rtl',
    'rtl',
    'rtl',
    'ltr',
    'ltr',
  ]);
});

test('a translation file has a version, keeps what it does not know, and is refused if newer', () => {
  const stored = { version: 1, locale: 'fr', note: 'Mine', rows: PAVES.rows };
  const read = (value: object) => readTranslation(utf8(JSON.stringify(value)));
  expect(JSON.parse(new TextDecoder().decode(writeTranslation((read(stored) as any).value)))).toEqual(stored);
  expect(read({ ...stored, version: 2 })).toMatchObject({ fault: 'newer' });
  expect(read({ ...stored, locale: 'French' })).toMatchObject({ fault: 'damaged' });
});
