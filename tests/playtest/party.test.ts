import { expect, test } from 'vitest';
import { HALL, lines } from '../support/stories';
import { playing } from './playing';

const BOTH = 'all of /       the player has the cup /       the player has the jug';
const STORY = lines(
  'story / title: Trip / use scoring / use arcs / score cup worth 1',
  ...HALL,
  'create the cup / in the Hall / after taking it /   award cup / end after',
  'create the jug / in the Hall',
  `define arc trip / chapter pack "Pack" /   step all "Everyone", pooled by each /     ${BOTH} /   step host "Host" /     ${BOTH} /   step one "Anyone", pooled by any /     ${BOTH} / end arc`,
);

async function stepsFor(seat: number, commands: string) {
  const [goals] = await playing(commands, STORY, seat)('playGoals', undefined);
  return goals!.steps.map(({ got, lacking }) => [got, lacking]);
}

test('on a step that a seat meets alone it sees its own count, and on the world’s the host’s', async () => {
  const commands = '@2 /join. @2 take cup';
  expect(await stepsFor(1, commands)).toEqual([
    [0, [1, 2]],
    [0, []],
    [0, []],
  ]);
  expect(await stepsFor(2, commands)).toEqual([
    [1, [1, 2]],
    [0, []],
    [1, []],
  ]);
  expect((await stepsFor(2, `${commands}. @2 take jug`))[0]).toEqual([2, [1]]);
});

test('GOALS says whose count it gives, and whom a step waits for', async () => {
  const { pane } = await playing('@2 /join. @2 take all. @2 goals', STORY, 2)('playPane', { steps: 3, turns: 1 });
  expect(pane?.turns.at(-1)?.passages).toMatchObject([
    { pieces: [{ text: 'Pack\n• Everyone (2 / 2), waiting for seat 1\n• Host (0 / 2), the host’s count' }] },
  ]);
});

test('a seat that is filled again has none of the leaver’s transcript or ledger', async () => {
  const ask = playing('@2 /join. @2 take cup. @2 /leave. @2 /join. @2 wait', STORY, 2);
  const { pane } = await ask('playPane', { steps: 5, turns: 25 });
  expect([pane?.turns.map(({ input }) => input), pane?.hasEarlier]).toEqual([['/join', 'wait'], false]);
  expect((await ask('playLedger', { around: 0 })).rows.map(({ kind }) => kind)).toEqual(['open']);
});
