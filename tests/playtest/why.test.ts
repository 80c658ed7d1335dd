import { expect, test } from 'vitest';
import { HALL, lines } from '../support/stories';
import { playing } from './playing';

const STORY = lines(
  ...HALL,
  'create the red ball / in the Hall',
  'create the blue ball / in the Hall',
  'define counter pushes starts 0',
  'create the boiler / in the Hall / states: cold, warm / after examining it /   change it to warm /   raise pushes by 2 / end after',
  'create the plunger / pushable / in the Hall / on pushing it while the boiler is cold /   refuse dry / end on',
  'create the crown / in the Hall / after taking it /   win / end after',
  'define phrase dry / Dry. / end phrase',
);
const why = async (commands: string | string[], seat = 1) =>
  (await playing(commands, STORY, seat)('playWhy', { around: 0 })).rows;
const textsOf = async (commands: string | string[], seat = 1) => (await why(commands, seat)).map(({ text }) => text);

test.each([
  ['@2 /join', 2, '“/join” is about the party’s seats'],
  ['@2 /join. @2 /leave', 1, '“/leave” is about the party’s seats'],
  ['@3 look', 1, '“look” is about the party’s seats'],
  ['@2 /join. restart', 1, '“restart” is not allowed in a party'],
  ['take crown. look', 1, '“look” came after the story had ended'],
  ['take ball', 1, '“take ball” needs an answer to the question that it raised'],
  ['take', 1, '“take” needs an answer to the question that it raised'],
  ['again', 1, '“again” had no command to repeat'],
  ['wait. undo', 1, '“undo” was understood as undoing, which is outside the story'],
  ['/set boiler.state = warm', 1, '“/set boiler.state = warm” is for setting the state by hand'],
  [['wait. frobnicate'], 1, 'Command 2 was not understood'],
])('why says why %j took no turn', async (commands, seat, reason) => {
  const texts = await textsOf(commands, seat);
  expect(texts.filter((text) => text.includes('took no turn'))).toEqual([`${reason}, and took no turn.`]);
});

test('an answer to a question is explained as the command that it completes', async () => {
  expect((await why('take ball. red'))[0]).toMatchObject({ command: { action: 'taking', parts: 'red ball' } });
});

test('a refusal comes with the condition under which its rule applied', async () => {
  expect(await why('push plunger')).toContainEqual(
    expect.objectContaining({ owner: 'plunger', text: 'refuse dry', within: 'on pushing it while the boiler is cold' }),
  );
});

test('why lists what changed', async () => {
  const changes = async (commands: string) => (await textsOf(commands)).filter((text) => /^(Changed|Ended)/.test(text));
  expect(await changes('x boiler')).toEqual([
    'Changed boiler · state: cold → warm',
    'Changed story · counter pushes: 0 → 2',
  ]);
  expect(await changes('take crown')).toEqual(['Ended the story', 'Changed crown · place: Hall → player']);
});
