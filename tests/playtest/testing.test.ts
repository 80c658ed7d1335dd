import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { graft } from '../../engine/playtest/graft';
import { recordLine, runTests } from '../../engine/playtest/testing';
import { cardKeys, mapCards, readTree, type TestTree, writeTree } from '../../engine/playtest/tree';
import { withoutOwnClaims } from '../../engine/playtest/tree-dialects';
import { compileValid, lines, samplePath, SAMPLES } from '../support/stories';

const STORY = lines(
  'story / title: Bells / use scoring /   rank "Novice" at 0 /   rank "Ringer" at 5 / use arcs / score rung worth 5',
  'create the Hall / a room / north to the Loft\n\n  It is bare. It is cold.',
  'create the Loft / a room',
  'create the player / starts in the Hall',
  'create the cup / in the Hall / after taking it /   phrase clink /   phrase drip / end after',
  'create the bell / in the Hall / after taking it /   award rung /   win / end after',
  'create the die / in the Hall / after taking it /   phrase roll / end after',
  'define phrase clink / It clinks. / end phrase',
  'define phrase drip / It drips. / end phrase',
  'define phrase roll, randomly / One. / or / Two. / or / Three. / end phrase',
  'define arc trip / chapter pack "Pack" /   step cup "A cup" /     when the player has the cup /   step loft "Up" /     when the player is in the Loft / end arc',
);
const WIN = ['take cup', 'take die', 'take bell'];

function record(text = STORY, commands = WIN): TestTree {
  const reading = readTree(
    writeTree({ version: 1, story: 'a', seed: 1, cards: recordLine(compileValid(text).program, 1, commands) }),
  );
  if ('problem' in reading) throw new Error(reading.problem);
  return reading.tree;
}

function failuresOf(tree: TestTree, text: string) {
  const { program, sources } = compileValid(text);
  return runTests(program, sources, tree).lines.flatMap(({ failures }) => failures);
}

const missesOf = (tree: TestTree, text: string) =>
  failuresOf(tree, text).flatMap(({ misses }) => misses.map(({ message }) => message));

function edited(from: string | RegExp, to: string, text = STORY) {
  expect(text).toMatch(from);
  return text.replace(from, to);
}

test.each([
  ['It is cold.', 'It is cold. It is damp.', ['It has gained “It is damp.”.']],
  [' It is cold.', '', ['It does not say “It is bare. It is cold.”.']],
  [
    'phrase clink\n    phrase drip',
    'phrase drip\n    phrase clink',
    ['It says “It drips.” before “It clinks.”, and no longer after it.'],
  ],
  ['phrase drip\n', 'phrase drip\n    phrase drip\n', ['It has gained “It drips.”.']],
  ['    win', '    lose', ['The ending is “lose”, and was “win”.']],
  ['    win\n', '', ['The ending is none, and was “win”.']],
  ['worth 5', 'worth 6', ['The score is 6, and was 5.']],
  ['"Ringer"', '"Master"', ['The rank is “Master”, and was “Ringer”.']],
  [
    '    award rung',
    '    award rung\n    move the player to the Loft',
    ['The room is “Loft”, and was “Hall”.', 'It now ticks the step “Up”.'],
  ],
  ['has the cup', 'has the die', ['It no longer ticks the step “A cup”.', 'It now ticks the step “A cup”.']],
])('a test fails when %j becomes %j, until that is accepted', (from, to, expected) => {
  const [tree, text] = [record(), edited(from, to)];
  expect(missesOf(tree, STORY)).toEqual([]);
  expect(missesOf(tree, text)).toEqual(expect.arrayContaining(expected));
  const accepted = new Map(failuresOf(tree, text).map((failure) => [failure.card, failure.accepted]));
  expect(
    missesOf(
      mapCards(tree, (card) => accepted.get(card) ?? card),
      text,
    ),
  ).toEqual([]);
});

test('any variant will do for a line picked by chance, but not one that has gained a sentence', () => {
  const tree = record();
  for (let seed = 1; seed <= 8; seed++) expect(missesOf({ ...tree, seed }, STORY)).toEqual([]);
  expect(missesOf(tree, edited(/(One|Two|Three)\./g, '$1. Again.'))).toContainEqual(
    expect.stringMatching(/gained.*Again/),
  );
});

test('an older test keeps its meaning, until its line is kept again', () => {
  const [older, text] = [withoutOwnClaims(record()), edited('    win', '    lose', edited('cold.', 'cold. Brr.'))];
  expect(missesOf(older, text)).toEqual([]);
  expect(missesOf(graft(older, record().cards), text)).toEqual([
    'It has gained “Brr.”.',
    'The ending is “lose”, and was “win”.',
  ]);
});

test('a seat’s turn is recorded in its own world', () => {
  const tree = record(STORY, ['@2 /join', '@2 north']);
  expect([tree.cards.at(-1)?.assertions?.fretboard?.room, missesOf(tree, STORY)]).toEqual(['Loft', []]);
});

test('tests hear what the pane hears, and an older one that heard no sound still passes', () => {
  const withSound = edited('phrase clink\n', 'phrase clink when client has sound\n');
  expect([missesOf(record(), withSound), missesOf(withoutOwnClaims(record()), withSound)]).toEqual([[], []]);
  expect(record(withSound).cards[2]?.assertions?.contains).toContain('It clinks.');

  const withoutSound = edited('phrase clink\n', 'phrase clink when not client has sound\n');
  expect(missesOf(record(), withoutSound)).toEqual(['It does not say “It clinks.”.']);
  expect(missesOf(withoutOwnClaims(record()), withoutSound)).toEqual([]);
  expect(missesOf(withoutOwnClaims(record()), edited('It clinks.', 'It clanks.'))).toHaveLength(1);
});

test('a record of a newer version is refused, whatever its shape', () => {
  const cards = [{ type: 'boot', assertions: { fretboard: { version: 2, text: 7 } } }];
  expect(readTree(JSON.stringify({ ...record(), cards }))).toEqual({
    problem: expect.stringContaining('newer format: version 2'),
  });
});

test.each(SAMPLES)('every turn of the tests of %s is recorded whole', (id) => {
  const tree = JSON.parse(readFileSync(samplePath(id).replace('.story', '.tests.json'), 'utf8'));
  const turns = [...cardKeys(tree).keys()].filter(({ type }) => type !== 'opening');
  expect(new Set(turns.map(({ assertions }) => assertions?.fretboard?.version))).toEqual(new Set([1]));
});
