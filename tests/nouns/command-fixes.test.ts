import { expect, test } from 'vitest';
import { serve } from '../graphs/served';
import { lines } from '../support/stories';

const TEXT = lines(
  'create the Mill / a room\n / Grey cobwebs hang from the rafters.',
  'create the sack / in the Mill',
  'create the player / starts in the Mill',
);

function after(line: string) {
  const story = serve(TEXT);
  story.service.update({ play: { inputs: [line], seed: 1, seat: 1 } });
  const fixes = async (step = 1) => (await story.service.ask('commandFixes', { step })).answer?.fixes;
  const turn = async () => (await story.service.ask('playPane', { steps: 1, turns: 1 })).answer!.pane!.turns.at(-1)!;
  return { story, fixes, turn };
}

test.each([
  ['examine rafters', 'Add “rafters” to the Mill, as scenery'],
  ['x cobweb', 'Add “grey cobwebs” to the Mill, as scenery'],
  ['take gunny', 'Let the sack be called “gunny”'],
  ['look. take gunny', 'Let the sack be called “gunny”'],
  ['winnow sack', 'Make “winnow the target” a new action'],
  ['winnow sack', 'Take it to mean “take the sack”'],
])('“%s” is understood after: %s', async (line, label) => {
  const { story, fixes, turn } = after(line);
  expect((await turn()).hasFailed).toBe(true);
  const { intents } = (await fixes())!.find((fix) => fix.label === label)!;
  await story.perform({ gesture: 'together', intents });
  expect((await turn()).hasFailed).toBe(false);
  expect(await fixes()).toBeUndefined();
});

test('scenery is offered only for a word of the prose', async () => {
  expect((await after('examine giraffe').fixes())!.map(({ kind }) => kind)).toEqual(['alias']);
});

test('nothing is offered for an earlier step, or while the text has an error', async () => {
  const { story, fixes } = after('take gunny');
  expect(await fixes(0)).toBeUndefined();
  story.setText(`${TEXT}\ncreate the cup\n  in the Nowhere\n`);
  expect(await fixes()).toBeUndefined();
});
