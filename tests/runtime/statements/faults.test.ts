import { expect, test } from 'vitest';
import { play, compileValid } from '../../support/stories';
import { action, block, define, person, region, room, story, thing, under, verb } from '../../support/tiny-stories';
import { transcript } from '../../support/transcript';

const PET = define('trait pet', under('data', 'age: number', 'title: name', 'friend: optional entity'));

/** `try cat` runs the statement with the item filled, and `try` with it empty. */
const trying = (...statements: string[]) =>
  story(
    PET,
    thing('cat', 'pet'),
    thing('cup', '', 'states: whole, cracked'),
    thing('hat', 'wearable'),
    person('Bo'),
    action('trying', ['try', 'try the item'], ...statements),
  );

test.each([
  'change the item to cracked',
  'move the item to the Hall',
  'move the cup to the item',
  "set the item's age to 3",
  "raise the item's age by 1",
  'make the item wear the hat',
  'make Bo wear the item',
])('“%s” with no item is a fault that changes nothing', (statement) => {
  expect(transcript(trying(statement), 'try').split('\n')).toEqual([
    '> try',
    expect.stringMatching(/^ {2}! missing-value at “.+”: [A-Z].+\.$/),
  ]);
});

test.each(['remove the item', 'move the item to a random adjacent room'])(
  '“%s” with no item does nothing',
  (statement) => expect(transcript(trying(statement), 'try')).toBe('> try'),
);

test.each([
  'the item is open',
  'the item is in the Hall',
  'the cup is in the item',
  'the player has the item',
  "the item's age is 0",
  "the item's location is the Hall",
])('with no item, “%s” does not hold', (condition) =>
  expect(play(trying(`phrase say-yes when ${condition}`, `phrase say-no when not (${condition})`), 'try').last).toBe(
    'No.',
  ),
);

test('a field takes no value of another kind, and only a number is raised', () => {
  const text = trying(
    "set the cat's age to the item",
    "set the cat's friend to the item's age",
    "raise the item's title by 1",
  );
  expect(transcript(text, 'try cat')).toMatchInlineSnapshot(`
    "> try cat
      ! missing-value at “set the cat's age to the item”: There is no “age” here that can take this value.
      ! missing-value at “set the cat's friend to the item's age”: There is no “friend” here that can take this value.
      ! missing-value at “raise the item's title by 1”: There is no counter “title” here."
  `);
});

test('a field with no first value is 0 or empty, and equal words are equal', () => {
  const text = trying(
    `phrase say-young when the cat's age is 0`,
    `phrase say-friendly when the cat's friend is the cat`,
    `phrase say-titled when the cat's title is "Sir"`,
    `set the cat's title to "Sir"`,
  );
  expect(play(text, 'try. try').said.slice(1)).toEqual(['Young.', 'Young.\n\nTitled.']);
});

test('rooms and regions cannot be moved, and nothing moves to a region with no landing', () => {
  const text = story(
    region('Fen'),
    room('Bog', 'in the Fen'),
    thing('cup'),
    'define condition afar: it is the Fen or it is the Bog',
    verb('shift', block('each afar', 'move the match to the Hall')),
    verb('send', block('each afar', 'move the cup to the match')),
  );
  expect(transcript(text, 'shift. send')).toMatchInlineSnapshot(`
    "> shift
      ! impossible-move at “move the match to the Hall”: “Fen” cannot be moved to “Hall”.
      ! impossible-move at “move the match to the Hall”: “Bog” cannot be moved to “Hall”.
    > send
      ! impossible-move at “move the cup to the match”: “cup” cannot be moved to “Fen”.
      = cup: in Bog"
  `);
});

test('a fault names the rules that were running, outermost first', () => {
  const text = story(
    room('Yard', block('after the player entering', 'move the cup to the cup')),
    thing('cup'),
    verb('warp', 'move the player to the Yard'),
  );
  const { model } = compileValid(text);
  const lineAt = (site: number) => text.slice(model.sites[site]!.head.start).split('\n')[0];
  const faults = play(text, 'warp').turns[1]!.filter((event) => event.kind === 'fault');
  expect(faults.map(({ message, rules }) => [message, rules.map(lineAt)])).toMatchInlineSnapshot(`
    [
      [
        "“cup” cannot be moved to “cup”.",
        [
          "define action warp-ing",
          "after the player entering",
        ],
      ],
    ]
  `);
});

test('a room’s rules for entering do not run for a thing that is moved there', () => {
  const text = story(
    room('Yard', block('after the cup entering', 'lose')),
    thing('cup'),
    verb('send', 'move the cup to the Yard'),
  );
  expect(transcript(text, 'send')).toMatchInlineSnapshot(`
    "> send
      = cup: in Yard"
  `);
});

test('someone who comes into play enters a region, and leaves none', () => {
  const text = story(
    region('Fen', block('after Bo entering', 'phrase say-squelch')),
    room('Hall', 'in the Fen'),
    person('Bo'),
    verb('banish', 'remove Bo'),
    verb('summon', 'move Bo to the Hall'),
  );
  expect(transcript(text, 'banish. summon')).toMatchInlineSnapshot(`
    "> banish
      = Bo: out of play
    > summon
      Squelch.
      = Bo: in Hall"
  `);
});
