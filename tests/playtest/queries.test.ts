import { expect, test } from 'vitest';
import { barsFor } from '../../engine/rewards/stars';
import { grow, NO_BRANCHES } from '../../engine/playtest/branches';
import { gridStory } from '../bench/stories';
import { FIRST_LIGHT_WIN, sample } from '../support/stories';
import { playing } from './playing';

test('the pane has the status, and each turn with its chips', async () => {
  const { pane } = await playing('north. stroke cat')('playPane', { steps: 2, turns: 1 });
  expect(pane).toMatchObject({ status: { room: 'Net Loft', score: 5 }, seats: [1], hasEarlier: true, revision: 1 });
  expect(pane?.turns).toMatchObject([{ input: 'stroke cat', number: 3 }]);
  expect(pane?.turns[0]?.chips).toContainEqual(
    expect.objectContaining({ tone: 'score', text: '+5 harbour cat: friend' }),
  );
  expect(pane?.suggestions).toContain('south');
});

test('completions are of what is in sight', async () => {
  const typed = 'x harbour c';
  expect((await playing('north')('commandCompletions', { typed })).commands).toContain('x harbour cat');
  expect(await playing('wait')('commandCompletions', { typed })).toEqual({ typed, commands: [] });
});

test('the ledger names each score’s owner and rule', async () => {
  const { rows } = await playing('north. stroke cat')('playLedger', { around: 0 });
  expect(rows[0]).toMatchObject({ kind: 'earned', name: 'friend', owner: 'harbour cat', turn: 3, worth: 5 });
  expect(rows[0]?.rule).toContain('stroking');
});

test('the state has what the last turn changed first, and a long one comes in stretches', async () => {
  const ask = playing('open crate', gridStory(80));
  const start = await ask('playState', { filter: '', around: 0 });
  expect(start.rows[0]).toMatchObject({ name: expect.stringContaining('crate'), before: 'no', value: 'yes' });
  expect(start.rows.length).toBeLessThan(start.total);
  const end = await ask('playState', { filter: '', around: start.total - 1 });
  expect(end.from + end.rows.length).toBe(start.total);
  const few = await ask('playState', { filter: 'ALALALBE CRATE', around: start.total - 1 });
  expect([few.from, few.rows.length]).toEqual([0, few.total]);
  expect(few.total).toBeGreaterThan(0);
});

test('why says how a command was understood, and what stopped it', async () => {
  const { rows } = await playing('open door')('playWhy', { around: 0 });
  expect(rows[0]).toMatchObject({ command: { action: 'opening', parts: 'tower door' }, outcome: 'refused' });
  expect(rows.map(({ text }) => text).join('\n')).toMatch(/Failed because .*locked/);
  expect((await playing('frobnicate')('playWhy', { around: 0 })).rows).toEqual([
    { text: '“frobnicate” was not understood, and took no turn.' },
  ]);
});

test('goals list the open chapter’s steps', async () => {
  const [goals] = await playing('wait', sample('soup-for-the-ferry'))('playGoals', undefined);
  expect(goals?.steps.length).toBeGreaterThan(0);
  expect(goals?.chapter?.steps).toHaveLength(goals!.steps.length);
});

test('there is a result only once the story has ended', async () => {
  expect(await playing('north')('playResult', undefined)).toBeUndefined();
  const { result, terms } = await playing(FIRST_LIGHT_WIN)('playResult', undefined);
  const bars = barsFor(terms.bars, result.scores);
  expect([result.ending, bars.reduce((sum, { got }) => sum + got, 0)]).toEqual(['win', 30]);
});

test('a result says how many lines a restart has set aside', async () => {
  const setAside = async (before: string) =>
    (await playing(`${before}. ${FIRST_LIGHT_WIN}`)('playResult', undefined)).restartedAfter;
  expect([
    await setAside('wait'),
    await setAside('north. south. restart'),
    await setAside('wait. save. restart. restore'),
  ]).toEqual([0, 2, 0]);
});

test('branches are labelled with the turns that the transcript shows', async () => {
  const first = ['north', 'xyzzy plugh', 'x cat. wait', 'score'];
  const { twigs } = grow(grow(NO_BRANCHES, first), ['north', 'xyzzy plugh', 'south', 'wait', 'undo'], 0);
  const ask = playing(first);
  const { pane } = await ask('playPane', { steps: 4, turns: 9 });
  expect(pane?.turns.map(({ number }) => number)).toEqual([1, 2, 2, 4, 4]);
  expect([...(await ask('branchTurns', { twigs, seed: 1 }))]).toEqual([
    [4, { forksAt: 1, endsAt: 4 }],
    [7, { forksAt: 2, endsAt: 3 }],
  ]);
});
