import { expect, test } from 'vitest';
import { singleSource } from '../../engine/compiler/text/sources';
import type { Args, QueryName } from '../../engine/service/protocol';
import { StoryService } from '../../engine/service/service';
import { gridStory } from '../bench/stories';
import { FIRST_LIGHT_WIN, sample } from '../support/stories';

function playing(commands: string, text = sample('first-light')) {
  const service = new StoryService();
  const inputs = commands.split('. ');
  service.update({ text: { sources: singleSource(text), revision: 1 }, play: { inputs, seed: 1, seat: 1 } });
  // Cloning holds each answer to what can leave a worker.
  return async <Name extends QueryName>(name: Name, args: Args<Name>) =>
    structuredClone((await service.ask(name, args)).answer)!;
}

test('the pane has the status, and each turn with its chips', async () => {
  const { pane } = await playing('north. stroke cat')('playPane', { steps: 2, turns: 1 });
  expect(pane).toMatchObject({ status: { room: 'Net Loft', score: 5 }, seats: [1], hasEarlier: true, revision: 1 });
  expect(pane?.turns).toMatchObject([{ input: 'stroke cat', number: 3 }]);
  expect(pane?.turns[0]?.chips).toContainEqual(
    expect.objectContaining({ tone: 'score', text: '+5 trait · strokable · friend' }),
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
  expect(rows[0]).toMatchObject({ kind: 'earned', name: 'friend', owner: 'strokable', turn: 3, worth: 5 });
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
  const { result, bars } = await playing(FIRST_LIGHT_WIN)('playResult', undefined);
  expect([result.ending, bars.reduce((sum, { got }) => sum + got, 0)]).toEqual(['win', 30]);
});
