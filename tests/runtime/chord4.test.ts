import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import {
  action,
  block,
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

test('a region’s table of exits may name any of its rooms', () => {
  const text = story(
    region('House', 'containing the Hall and the Loft', under('exits', 'the Hall: up to the Loft')),
    room('Loft'),
  );
  expect(transcript(text, 'up')).toContain('room: Loft');
});

test('a thing in two rooms is seen in both', () => {
  const text = story(
    room('Hall', 'up to the Loft'),
    room('Loft'),
    thing('sky', 'scenery', 'in the Hall and the Loft', '\n\n  Blue.\n'),
  );
  expect(transcript(text, 'x sky. up. x sky').match(/Blue\./g)).toHaveLength(2);
});

test.each([story, oldStory])('a name may have “and” in it', (build) => {
  const text = build(
    thing('mortar and pestle'),
    verb('check', 'win when the mortar and pestle is in the Hall and the mortar and pestle is not in the player'),
  );
  expect(transcript(text, 'check')).toContain('ending: win');
});

test('removing a phrasing touches only the stock action', () => {
  const text = story(
    thing('cup'),
    'remove from action buying / buy the target',
    action('haggling', ['haggle'], 'phrase say-no-deal'),
  );
  expect(transcript(text, 'buy cup. purchase cup')).toMatchInlineSnapshot(`
    "> buy cup (no turn)
      refusal: This story does not know the verb “buy”.
    > purchase cup
      refusal: The cup is not for sale. [buying-not-for-sale]"
  `);
});

test('nothing ticks after an ending, and a timer whose owner is nowhere speaks to the player', () => {
  const text = story(
    header(block('on every turn', 'phrase say-tick')),
    thing('ghost', '', UNPLACED),
    define('timer haunt for the ghost', under('moaning', 'A moan.')),
    verb('call', "start the ghost's haunt"),
    verb('finish', 'win'),
  );
  expect(transcript(text, 'call. wait. finish')).toMatchInlineSnapshot(`
    "> call
      Tick.
    > wait
      You let a moment go by. [waiting-time-passes]
      A moan.
      Tick.
    > finish
      = ending: win"
  `);
});

test('what the author wrote happens before people act, where in 3.3 it comes after', () => {
  const blocks = [
    header(block('on every turn', 'phrase say-tick')),
    room('Hall', 'up to the Loft'),
    room('Loft'),
    person('Bo', 'follower'),
  ];
  const order = (text: string) => transcript(text, 'up').match(/Tick|Bo (?=\w+s )/g);
  expect([order(story(...blocks)), order(oldStory(...blocks))]).toEqual([
    ['Tick', 'Bo '],
    ['Bo ', 'Tick'],
  ]);
});

const MANNERED = [
  person('Bo', '', 'mood calm'),
  define('greetings for Bo', under('first time:', 'phrase say-hello')),
  define('topics for Bo', under('about "rain":', 'phrase say-wet'), under('about "tax":', 'refuse say-private')),
  define(
    'manner for Bo',
    under('when Bo is angry:', 'beat "He glares."'),
    under('when Bo is calm:', 'beat "He nods."', 'beat "He hums."'),
  ),
];

test('a manner’s touches come in turn before greetings and answers, and not before a refusal', () => {
  expect(
    transcript(
      story(...MANNERED),
      'talk to bo. ask bo about tax. ask bo about fog. ask bo about rain. ask bo about rain',
    ),
  ).toMatchInlineSnapshot(`
    "> talk to bo
      He nods.
      Hello.
    > ask bo about tax
      refusal: Private.
    > ask bo about fog
      Bo has nothing to tell you about that. [asking-unknown-topic]
    > ask bo about rain
      He hums.
      Wet.
    > ask bo about rain
      He nods.
      Wet."
  `);
});

test('before Chord 4 a manner is not printed, and a hint says so', () => {
  expect(transcript(oldStory(...MANNERED), 'talk to bo')).not.toContain('nods');
  expect(compile(oldStory(...MANNERED)).diagnostics.map(({ code }) => code)).toContain('inert');
});
