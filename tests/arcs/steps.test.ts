import { expect, test } from 'vitest';
import { type Kind, type Pool, poolsFor, type Shape } from '../../engine/steps/kinds';
import { Steps } from '../../engine/steps/steps';

/** One kind, whose value for the host is `world.value`. */
function table(shape: Shape, pool: Pool, need: number, param = 0, chapters = 1) {
  const world = { value: 0, party: true, seats: new Set([0, 1, 2]) };
  const kinds: Kind[] = [{ key: 'k', shape, pool, shows: shape !== 'yes' }];
  const steps = new Steps(kinds, {
    value: () => world.value,
    party: () => world.party,
    present: (seat) => world.seats.has(seat),
  });
  const step = { kind: 0, param, need };
  for (let count = 0; count < chapters; count++) {
    steps.addChapter();
    steps.add(step);
  }
  return { steps, world, step };
}

test.each<[Shape, number, number, number, number, number]>([
  ['yes', 1, 0, 0, 1, 1],
  ['count', 5, 0, 4, 5, 5],
  ['mask', 2, 0, 0b100, 0b101, 2],
  ['mask-all', 0, 0b110, 0b011, 0b111, 2],
])('a %s step', (shape, need, param, short, enough, want) => {
  const { steps, world, step } = table(shape, 'world', need, param);
  world.value = short;
  expect([steps.evaluate(step), steps.check(), steps.want(step)]).toEqual([false, false, want]);
  world.value = enough;
  expect([steps.evaluate(step), steps.check(), steps.finished]).toEqual([true, true, true]);
  expect(steps.got(step)).toBe(shape === 'yes' ? -1 : want);
});

test('a chapter takes six steps and no more', () => {
  const { steps, step } = table('yes', 'world', 1);
  expect(Array.from({ length: 6 }, () => steps.add(step))).toEqual([true, true, true, true, true, false]);
});

test('each shape allows its own pools', () => {
  expect(poolsFor('yes').toSorted()).toEqual(['any', 'each', 'world']);
  expect(poolsFor('count').toSorted()).toEqual(['any', 'each', 'max', 'sum', 'world']);
  expect(poolsFor('mask').toSorted()).toEqual(['any', 'each', 'or', 'world']);
});

test.each<[Pool, Shape, number, number[], boolean, number]>([
  ['world', 'count', 1, [9, 9], false, 1],
  ['any', 'count', 0, [0, 1], true, 0],
  ['each', 'count', 3, [1, 0], false, 3],
  ['each', 'count', 3, [1, 1], true, 3],
  ['sum', 'count', 1, [1, 1], true, 3],
  ['max', 'count', 1, [2, 2], false, 2],
  ['or', 'mask', 0b001, [0b001, 0b010], false, 2],
  ['or', 'mask', 0b001, [0b100, 0b010], true, 3],
])('pooled by %s', (pool, shape, host, shares, met, got) => {
  const { steps, world } = table(shape, pool, 3);
  world.value = host;
  shares.forEach((share, at) => steps.share(at + 1, 0, [share]));
  expect([steps.met(0), steps.partyGot(0)]).toEqual([met, got]);
});

test('a leaver takes its share, and is no longer waited for', () => {
  const sum = table('count', 'sum', 3);
  sum.steps.share(1, 0, [2]);
  sum.steps.leave(1);
  expect(sum.steps.partyGot(0)).toBe(0);
  const { steps, world } = table('yes', 'each', 1);
  world.value = 1;
  steps.share(1, 0, [1]);
  expect([steps.lacking(0), steps.players(), steps.each(0)]).toEqual([[2], 3, 2]);
  world.seats.delete(2);
  expect(steps.met(0)).toBe(true);
});

test('shares about another chapter are ignored, and are forgotten when it changes', () => {
  const { steps } = table('count', 'sum', 3, 0, 2);
  steps.share(1, 1, [3]);
  expect(steps.check()).toBe(false);
  steps.share(1, 0, [3]);
  expect([steps.check(), steps.current, steps.partyGot(0)]).toEqual([true, 1, 0]);
});

test('alone, shares count for nothing', () => {
  const { steps, world } = table('count', 'sum', 3);
  steps.share(1, 0, [3]);
  world.party = false;
  expect(steps.met(0)).toBe(false);
});

test('facts come in order and once, and setting progress outright makes none', () => {
  const { steps, world } = table('yes', 'world', 1, 0, 2);
  world.value = 1;
  expect(steps.checkAt(1, 0)).toBe(true);
  while (steps.check());
  expect(steps.takeFacts().map(({ what, chapter }) => `${what} ${chapter}`)).toEqual([
    'met 0',
    'chapter 0',
    'met 1',
    'chapter 1',
  ]);
  steps.reset();
  steps.setCurrent(1);
  steps.setDone(1);
  expect([steps.current, steps.isDone(0), steps.takeFacts()]).toEqual([1, true, []]);
});

test('a step is wanted only while it is open', () => {
  const { steps, world } = table('yes', 'world', 1);
  expect(steps.wants(0)).toBe(true);
  world.value = 1;
  steps.check();
  world.value = 0;
  expect([steps.wants(0), steps.finished]).toEqual([false, true]);
});
