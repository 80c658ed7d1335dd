import { expect, test } from 'vitest';
import { play } from '../support/stories';
import {
  action,
  define,
  header,
  oldStory,
  person,
  region,
  room,
  story,
  thing,
  under,
  UNPLACED,
  verb,
} from '../support/tiny-stories';
import { transcript } from '../support/transcript';

/** Whether the condition holds at the start, and after each command. */
function answers(condition: string, blocks: string[], commands = '', build = story) {
  const text = build(...blocks, action('checking', ['query'], `phrase say-yes when ${condition}`));
  const asked = [
    'query',
    ...commands
      .split('. ')
      .filter(Boolean)
      .flatMap((command) => [command, 'query']),
  ];
  return play(text, asked.join('. '))
    .said.filter((_, at) => at % 2 === 1)
    .map((said) => (said.includes('Yes.') ? 'yes' : 'no'))
    .join(' ');
}

const ROOMS = [room('Hall', 'north to the Yard'), room('Yard')];
const BAG = [thing('bag', 'a container, openable, starts open'), thing('cup')];
const SHINY = [define('trait shiny'), thing('coin', 'shiny'), thing('cup')];
const HELD = 'define condition held: the player holds it';

test.each<[string, string[], string, string]>([
  ['the player has the cup', BAG, 'take cup. put cup in bag. take bag', 'no yes no yes'],
  ['the player holds the cup', BAG, 'take cup. put cup in bag. take bag', 'no yes no no'],
  ['the player wears the hat', [thing('hat', 'wearable')], 'take hat. wear hat. take off hat', 'no no yes no'],
  ['the player wears the hat', [person('Bo', '', 'wears the hat'), thing('hat', 'wearable', UNPLACED)], '', 'no'],
  ['Bo wears the hat', [person('Bo', '', 'wears the hat'), thing('hat', 'wearable', UNPLACED)], '', 'yes'],
  ['the cup is in the bag', BAG, 'put cup in bag. close bag', 'no yes yes'],
  ['the cup is not in the Hall', [...ROOMS, ...BAG], 'take cup. north', 'no no yes'],
  [
    'the player is in the Farm',
    [region('Farm'), room('Hall', 'north to the Yard'), room('Yard', 'in the Farm')],
    'north',
    'no yes',
  ],
  [
    'the Farm is here',
    [region('Farm'), room('Hall', 'north to the Yard'), room('Yard', 'in the Farm')],
    'north',
    'no yes',
  ],
  ['the cup is here', [...ROOMS, ...BAG], 'put cup in bag. close bag. north', 'yes yes yes no'],
  ['the player has visited the Yard', [header('use arcs'), ...ROOMS], 'north. south', 'no yes yes'],
  ['the player has visited the Hall', [header('use arcs'), ...ROOMS], '', 'yes'],
  ['the player can see the cup', [...ROOMS, ...BAG], 'put cup in bag. close bag. north', 'yes yes yes no'],
  [
    'the player can reach the cup',
    [...ROOMS, ...BAG],
    'put cup in bag. close bag. open bag. north',
    'yes yes no yes no',
  ],
  ['Bo can see the cup', [person('Bo', '', UNPLACED), thing('cup', '', UNPLACED)], '', 'no'],
  ['the bag is open', BAG, 'close bag', 'yes no'],
  ['the bag is closed', BAG, 'close bag', 'no yes'],
  ['the box is locked', [thing('box', 'openable, lockable')], 'lock box', 'no yes'],
  ['the box is unlocked', [thing('box', 'openable, lockable')], 'lock box', 'yes no'],
  ['the fan is on', [thing('fan', 'switchable')], 'turn on fan', 'no yes'],
  ['the fan is off', [thing('fan', 'switchable')], 'turn on fan', 'yes no'],
  ['the hat is worn', [thing('hat', 'wearable')], 'wear hat', 'no yes'],
  ['the vase is broken', [thing('vase', 'breakable')], 'break vase', 'no yes'],
  ['the wick is lit', [thing('wick', 'flammable')], 'burn wick', 'no yes'],
  ['the wick is unlit', [thing('wick', 'flammable')], 'burn wick', 'yes no'],
  ['the lamp is lit', [thing('lamp', 'light-source, switchable')], 'turn on lamp', 'no yes'],
  ['the pin is concealed', [thing('pin', 'concealed')], 'search', 'yes no'],
  [
    'the Hall is dark',
    [room('Hall', 'dark'), thing('lamp', 'light-source, switchable, starts on')],
    'turn off lamp',
    'no yes',
  ],
  ['the dial is high', [thing('dial', 'settable', 'states: low, high')], 'set dial to high', 'no yes'],
  ['the coin is shiny', SHINY, '', 'yes'],
  ['the coin is a shiny', SHINY, '', 'yes'],
  ['the cup is a shiny', [define('trait dull'), ...SHINY.slice(0, 2), thing('cup', 'dull')], '', 'no'],
  ['the bag is a container', BAG, '', 'yes'],
  ['the bag is an openable', BAG, '', 'yes'],
  ['the cup is a container', BAG, '', 'no'],
  ['the bag is a thing', BAG, '', 'yes'],
  ['the Hall is a thing or the Farm is a thing', [region('Farm'), room('Hall', 'in the Farm')], '', 'no'],
  ["the cup's location is the bag", BAG, 'put cup in bag', 'no yes'],
  ['any held', [HELD, ...BAG], 'take cup', 'no yes'],
  ['no held', [HELD, ...BAG], 'take cup', 'yes no'],
  ['laden', ['define condition laden: the player has the bag', ...BAG], 'take bag', 'no yes'],
  ['wild', [header('states: calm, wild'), verb('rage', 'change the story to wild')], 'rage', 'no yes'],
  ['the player has the cup and the bag is open', BAG, 'take cup. close bag', 'no yes no'],
  ['the player has the cup or the bag is open', BAG, 'close bag. take cup', 'yes no yes'],
  ['not (the player has the cup or the bag is closed)', BAG, 'take cup', 'yes no'],
  ['one chance in 1', [], 'wait', 'yes yes'],
])('%s', (condition, blocks, commands, expected) => expect(answers(condition, blocks, commands)).toBe(expected));

test.each([
  ['is at least', 'no yes yes'],
  ['>=', 'no yes yes'],
  ['is more than', 'no no yes'],
  ['>', 'no no yes'],
  ['is at most', 'yes yes no'],
  ['<=', 'yes yes no'],
  ['is less than', 'yes no no'],
  ['<', 'yes no no'],
  ['is', 'no yes no'],
])('a counter %s 1', (comparison, expected) => {
  expect(answers(`tally ${comparison} 1`, ['define counter tally', verb('add', 'raise tally by 1')], 'add. add')).toBe(
    expected,
  );
});

test('in Chord 3.3 whatever is in the room can be reached', () => {
  expect(answers('the player can reach the cup', BAG, 'put cup in bag. close bag', oldStory)).toBe('yes yes yes');
});

test.each([
  ['before', 'yes no no'],
  ['during', 'no yes no'],
  ['after', 'no no yes'],
])('%s a chapter', (relation, expected) => {
  const chapters = define(
    'chapters',
    under('one - One', 'begins when the game starts'),
    under('two - Two', 'begins when the player visits the Yard for the first time'),
    under('three - Three', 'begins when the dial becomes high'),
  );
  const blocks = [
    header('use chapters'),
    chapters,
    ...ROOMS,
    thing('dial', 'settable', 'in the Yard', 'states: low, high'),
  ];
  expect(answers(`${relation} two`, blocks, 'north. set dial to high')).toBe(expected);
});

test.each([
  ['current', 'no yes no'],
  ['done', 'no no yes'],
])('an arc’s chapter is %s', (status, expected) => {
  const chapter = (key: string, item: string) =>
    under(`chapter ${key}`, under(`step got-${key}`, `when the player has the ${item}`));
  const arcs = [
    define('arc other', chapter('aside', 'bag')),
    define('arc trip', chapter('one', 'cup'), chapter('two', 'bag')),
  ];
  expect(answers(`chapter two is ${status}`, [header('use arcs'), ...arcs, ...BAG], 'take cup. take bag')).toBe(
    expected,
  );
});

test('one chance in four comes about a quarter of the time, the same way for a seed', () => {
  const text = story(verb('roll', 'phrase say-yes when one chance in 4'));
  const rolls = (seed: number) => play(text, 'roll. '.repeat(400), seed).said.map((said) => said === 'Yes.');
  expect(Math.abs(rolls(1).filter(Boolean).length - 100)).toBeLessThan(25);
  expect(rolls(1)).toEqual(rolls(1));
  expect(rolls(1)).not.toEqual(rolls(2));
});

test('a client has only what it says it has', () => {
  const text = story(
    verb('query', 'phrase say-sound when client has sound', 'phrase say-images when client has images'),
  );
  expect(transcript(text, 'query', { capabilities: ['sound'] })).toMatchInlineSnapshot(`
    "> query
      Sound."
  `);
});

test('a requirement refuses unless it is met', () => {
  const text = story(
    'define condition food: it is a edible',
    action(
      'weighing',
      ['weigh the item'],
      'the item must be any food: say-not-food',
      'the player must hold the item: say-not-held',
      'phrase say-light',
    ),
    thing('bun', 'edible'),
    thing('cup'),
  );
  expect(transcript(text, 'weigh cup. weigh bun. take bun. weigh bun')).toMatchInlineSnapshot(`
    "> weigh cup
      refusal: Not food.
    > weigh bun
      refusal: Not held.
    > take bun
      You pick up the bun. [taking-taken]
      = bun: in player
    > weigh bun
      Light."
  `);
});

test('a word about a lid or a state does not hold for a thing that has neither', () => {
  const text = story(
    action(
      'testing',
      ['test the item'],
      'phrase say-closed when the item is closed',
      'phrase say-ripe when the item is ripe',
      'phrase say-tested',
    ),
    thing('plum', '', 'states: green, ripe'),
    thing('fig', '', 'states: ripe, rotten'),
    thing('box', 'openable'),
  );
  expect(transcript(text, 'test plum. test fig. test box')).toMatchInlineSnapshot(`
    "> test plum
      Tested.
    > test fig
      Ripe.
      Tested.
    > test box
      Closed.
      Tested."
  `);
});
