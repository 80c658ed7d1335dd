import { describe, expect, test } from 'vitest';
import { HALL, lines, play, compileValid } from '../support/stories';

const bell = (...body: string[]) => `create the bell / pushable, scenery / in the Hall / ${body.join(' / ')}`;
const onPush = (...body: string[]) => bell(`on pushing it /   ${body.join(' /   ')} / end on`);

test('each of the four owners has its own scores, and each is earned once', () => {
  const text = lines(
    'story / use scoring / score begun worth 1 / on every turn /   award begun / end on',
    ...HALL,
    'create the cup / shiny / in the Hall / score found worth 2 / after taking it /   award found / end after',
    'create the jug / in the Hall / score found worth 4 / after taking it /   award found / end after',
    'define trait shiny / score seen worth 8 / after examining it /   award seen / end after / end trait',
    'define action humming / grammar /   hum / score hummed worth 16 / award hummed',
  );
  const totals = ['take cup', 'drop cup', 'take cup', 'take jug', 'x cup', 'hum', 'hum'].map(
    (_, at, all) => play(text, all.slice(0, at + 1).join('. ')).score,
  );
  expect(totals).toEqual([3, 3, 3, 7, 15, 31, 31]);
  expect(play(text).maxScore).toBe(31);
});

test.each([
  ['all', ['First.', 'Second.']],
  ['collapsed', ['Second.']],
  ['silent', []],
])('announce %s', (mode, heard) => {
  const text = lines(
    `story / use scoring, announce ${mode} /   rank "Low" at 0 /   rank "Mid" at 2 says one /   rank "Top" at 4 says two`,
    ...HALL,
    bell('score rung worth 5', 'on pushing it /   award rung / end on'),
    'define phrases en-US / one: /   First. / two: /   Second.',
  );
  const { last, rank } = play(text, 'push bell');
  expect(['First.', 'Second.'].filter((line) => last.includes(line))).toEqual(heard);
  expect(rank).toBe('Top');
});

test.each([
  ['win', 'win'],
  ['lose', 'lose'],
  ['kill the player', 'death'],
])('%s ends the story with its phrase', (statement, ending) => {
  const played = play(
    lines(...HALL, onPush(`${statement} last`), 'define phrase last / So it ends. / end phrase'),
    'push bell',
  );
  expect(played.ending).toBe(ending);
  expect(played.last).toMatch(/So it ends\.$/);
});

describe('strategies', () => {
  const heard = (strategy: string, seed = 1) =>
    play(
      lines(...HALL, onPush('phrase note'), `define phrase note, ${strategy} / A1 / or / B1 / or / C1 / end phrase`),
      Array(7).fill('push bell').join('. '),
      seed,
    )
      .said.slice(1)
      .map((text) => /([ABC])1/.exec(text)![1])
      .join('');

  test.each([
    ['cycling', 'ABCABCA'],
    ['stopping', 'ABCCCCC'],
    ['first-time', 'ABCBCBC'],
  ])('%s', (strategy, expected) => expect(heard(strategy)).toBe(expected));

  test('sticky keeps its first pick, which depends on the seed', () => {
    const runs = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => heard('sticky', seed));
    for (const run of runs) expect(run).toBe(run[0]!.repeat(7));
    expect(new Set(runs).size).toBeGreaterThan(1);
  });

  test('randomly varies, and repeats for a seed', () => {
    expect(new Set(heard('randomly', 3)).size).toBeGreaterThan(1);
    expect(heard('randomly', 3)).toBe(heard('randomly', 3));
  });
});

test('a gated marker and a detail follow their conditions', () => {
  const text = lines(
    ...HALL,
    'create the box / a container, openable / in the Hall\n\n  A box{lid}.\n\n  phrase detail while it is open: /   It is lined with felt.',
    'define phrase lid while the box is closed / , shut tight / end phrase',
  );
  const { said } = play(text, 'x box. open box. x box');
  expect(said[1]).toContain('A box, shut tight.');
  expect(said[1]).not.toContain('felt');
  expect(said[3]).toContain('A box. It is lined with felt.');
});

test('names of built-in properties are only names', () => {
  const text = lines(...HALL, 'create the constructor / aka __proto__ / in the Hall / states: valueOf, toString');
  expect(compileValid(text).diagnostics).toEqual([]);
  expect(play(text, 'take __proto__').things.constructor).toMatchObject({ in: 'player' });
});
