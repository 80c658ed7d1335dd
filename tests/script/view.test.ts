import { describe, expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { singleSource } from '../../engine/compiler/text/sources';
import { filtered, type Group, heldInPlace, inGroups, NO_FILTER } from '../../engine/script/arranging';
import { type KeyedRow, withKeys } from '../../engine/script/listed-row';
import { replacementsIn, replacer } from '../../engine/script/replacing';
import { scriptOf } from '../../engine/script/script';
import { finalIds, withStatus } from '../../engine/script/status';
import { translationsOf } from '../../engine/script/translation';
import { wordCounter } from '../../engine/script/words';

const STORY = `story
  title: Tide

create the player
  starts in the Hall

create the Hall
  a room
  north to the Yard

  A cold hall. {drip}

create the Yard
  a room

  Write this text.

create the key
  in the Hall

  A cold key.

create the pebble
  in the Yard

define phrase drip, cycling
  Drip.
or
  Drop.
end phrase
`;

let keys = 0;
function rowsOf(text: string, before: readonly KeyedRow[] = []) {
  const rows = scriptOf(compile(singleSource(text)));
  const listed = rows.map((row) => ({ ...row, words: 0, hasCard: true, isReferredTo: false }));
  return withKeys(before, listed, () => `${++keys}`);
}
const rows = rowsOf(STORY);
const saying = (some: readonly KeyedRow[], text: string) => some.find((row) => row.text === text)!;
const swapped = STORY.replace('Drip.\nor\n  Drop.', 'Drop.\nor\n  Drip.');
const outline = (groups: readonly Group[]) =>
  groups.map((group) => [group.title, ...group.rows.map(({ text }) => text)]);

describe('a row keeps its key', () => {
  test.each([
    ['when it is reworded', STORY.replace('A cold key.', 'Iron.'), 'A cold key.', 'Iron.'],
    ['when variants change places', swapped, 'Drip.', 'Drip.'],
    ['when its owner is renamed', STORY.replace('the key', 'the latch'), 'A cold key.', 'A cold key.'],
    ['when it is the name of a thing with no other text', STORY.replace('pebble', 'flint'), 'pebble', 'flint'],
  ])('%s', (_, text, before, after) => {
    const now = rowsOf(text, rows);
    expect(saying(now, after).key).toBe(saying(rows, before).key);
    expect(new Set(now.map(({ key }) => key)).size).toBe(now.length);
  });
});

describe('arranging', () => {
  const facts = { final: new Set(['description:key']) };
  const texts = (filter: object, more = {}) =>
    filtered(rows, { ...NO_FILTER, ...filter }, { ...facts, ...more }).map(({ text }) => text);

  test('puts stock texts last, and a room’s own texts before its things’', () => {
    const groups = outline(inGroups(rows, 'place'));
    expect(groups.slice(0, 2)).toEqual([
      ['The story', 'Tide'],
      ['Hall', 'Hall', 'A cold hall. {drip}', 'Drip.', 'Drop.', 'key', 'A cold key.'],
    ]);
    expect(groups.at(-1)![0]).toBe('Stock texts');
  });

  test('follows a run, and then lists what it does not meet', () => {
    const run = new Map([
      ['description:key', 0],
      ['story:title', 1],
    ]);
    const groups = outline(inGroups(rows, 'run', run));
    expect(groups[0]).toEqual(['On the best run', 'A cold key.', 'Tide']);
    expect(groups.map(([title]) => title).slice(1)).toEqual(['Off the best run', 'Stock texts']);
  });

  test('filters by every test at once', () => {
    expect(texts({ search: 'COLD', kind: 'own' })).toEqual(['A cold hall. {drip}', 'A cold key.']);
    expect(texts({ search: 'cold', kind: 'own', status: 'draft' })).toEqual(['A cold hall. {drip}']);
    expect(texts({ concern: 'placeholder' })).toEqual(['Write this text.']);
    expect(texts({ concern: 'unsaid' })).toEqual([]);
    const translations = translationsOf(rows, {
      locale: 'fr',
      rows: {
        'description:key': { source: 'A warm key.', text: 'Une clé.' },
        [saying(rows, 'A cold hall. {drip}').id]: { source: 'A cold hall. {drip}', text: 'Une salle.' },
      },
    });
    expect(texts({ concern: 'stale' }, { translations })).toEqual(['A cold key.']);
    expect(texts({ concern: 'markers' }, { translations })).toEqual(['A cold hall. {drip}']);
    expect(texts({ concern: 'missing', kind: 'description' }, { translations })).toEqual(['Write this text.']);
    expect(texts({ search: 'une cle' }, { translations })).toEqual(['A cold key.']);
  });

  test('holds a row that no longer fits, follows a heading’s new name, and takes in new rows', () => {
    const view = (some: KeyedRow[]) =>
      inGroups(filtered(some, { ...NO_FILTER, search: 'cold', kind: 'own' }, facts), 'place');
    const text = STORY.replace('A cold key.', 'Iron.')
      .replace('Drop.', 'Cold drop.')
      .replaceAll('the Hall', 'the Nave');
    const now = rowsOf(text, rows);
    expect(outline(heldInPlace(view(rows), view(now), now))).toEqual([
      ['Nave', 'A cold hall. {drip}', 'Cold drop.', 'Iron.'],
    ]);
  });
});

test('a final row stays final through reordering and renames, and is a draft once it is reworded', () => {
  const marks = withStatus(rows, {}, [saying(rows, 'Drip.'), saying(rows, 'A cold key.')], true);
  const finalIn = (text: string, own = marks) => {
    const now = rowsOf(text);
    const ids = finalIds(now, own);
    return now.filter(({ id }) => ids.has(id)).map((row) => row.text);
  };
  expect(finalIn(swapped.replace('the key', 'the latch'))).toEqual(['A cold key.', 'Drip.']);
  expect(finalIn(STORY.replace('A cold key.', 'Iron.'))).toEqual(['Drip.']);
  const keyless = rowsOf(swapped.replace('  A cold key.\n', ''));
  expect(finalIn(STORY, withStatus(keyless, marks, [saying(keyless, 'Drip.')], false))).toEqual(['A cold key.']);
});

test('words are counted as the language parts them, without markers or the placeholder', () => {
  expect(['It’s a well-lit room. {the cat}', 'Write this text.'].map((text) => wordCounter('en')(text))).toEqual([
    5, 0,
  ]);
  expect(wordCounter('en')('{the cat}', true)).toBe(2);
  expect(wordCounter('ja')('猫が好き')).toBe(3);
});

describe('replacing', () => {
  const PLAIN = { matchesCase: false, isWholeWord: false, entersMarkers: false };
  test.each([
    ['cat', 'dog', {}, 'Cat, cats, {cat}', 'Dog, dogs, {cat}'],
    ['cat', 'dog', { matchesCase: true }, 'Cat, cat', 'Cat, dog'],
    ['cat', 'dog', { entersMarkers: true }, '{cat}', '{dog}'],
    ['caf', 'bar', { isWholeWord: true }, 'café caf', 'café bar'],
    ['a {', 'x', {}, 'a {b}', 'a {b}'],
    ["it's", 'it is', {}, 'it’s', 'it is'],
    ['(a.)', '$& $1', {}, '(a.) (ab)', '$& $1 (ab)'],
    ['', 'x', {}, 'ab', 'ab'],
  ])('%j with %j, %j', (find, replacement, options, before, after) => {
    expect(replacer({ ...PLAIN, find, replacement, ...options })(before)).toBe(after);
  });

  test('passes over placeholders, and leaves a stale translation stale', () => {
    const own = rows.filter(({ kind }) => kind !== 'stock');
    expect(replacementsIn(own, { ...PLAIN, find: 'write', replacement: 'x' })).toEqual([]);
    const entry = { source: 'A warm key.', text: 'Une clé.' };
    const translations = translationsOf(rows, { locale: 'fr', rows: { 'description:key': entry } });
    const found = replacementsIn(rows, { ...PLAIN, find: 'clé', replacement: 'clef' }, translations);
    expect(found.map((one) => one.entry)).toEqual([{ source: 'A warm key.', text: 'Une clef.' }]);
  });
});
