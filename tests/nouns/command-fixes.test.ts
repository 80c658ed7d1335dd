import { expect, test } from 'vitest';
import { serve } from '../graphs/served';
import { lines } from '../support/stories';

const TEXT = lines(
  'create the Mill / a room\n / Grey cobwebs hang from the rafters.',
  'create the sack / in the Mill',
  'create the player / starts in the Mill',
);

function after(line: string, text = TEXT) {
  const story = serve(text);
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

const YARD = lines(
  'create the Yard / a room / down to the Cellar\n / Gulls sit on a cart.',
  'create the Cellar / a room',
  'create the crowbar / in the Yard',
  'create the tin / in the Yard',
  'create Marta / a person / in the Yard',
  'create the crate / scenery / in the Cellar',
  'define action wrenching / grammar /   wrench apart the target',
  'create the player / starts in the Yard',
);

test.each([
  ['take bar', ['Let the crowbar be called “bar”']],
  ['ask bob about tin', ['Let Marta be called “bob”']],
  ['climb cart', ['Add “cart” to the Yard, as scenery']],
  ['winnow cart', ['Add “cart” to the Yard, as scenery']],
  ['wave crowbar at gulls', ['Add “gulls” to the Yard, as scenery']],
  ['bribe marta', ['Make “bribe the target” a new action']],
  ['bend crowbar', ['Make “bend the target” a new action']],
  ['go fishing', ['Make “go fishing” a new action']],
  ['wrench tin', ['Take it to mean “wrench apart the tin”', 'Make “wrench the target” a new action']],
  ['take giraffe', []],
])('what is put forward for “%s” is %j', async (line, labels) => {
  const fixes = await after(line, YARD).fixes();
  expect(fixes!.filter(({ isLikely }) => isLikely).map(({ label }) => label)).toEqual(labels);
});

test.each(['examine crate', 'winnow crate', 'examine cellar', 'take it', 'crowbar'])(
  '“%s” lacks no word, and has no fix',
  async (line) => expect(await after(line, YARD).fixes()).toEqual([]),
);

test('the story’s own verb can be given a tool', async () => {
  const { story, fixes, turn } = after('wrench tin under crowbar', YARD);
  const { label, intents } = (await fixes())![0]!;
  expect(label).toBe('Take it to mean “wrench apart the tin”');
  await story.perform({ gesture: 'together', intents });
  expect((await turn()).hasFailed).toBe(false);
});
