import { expect, test } from 'vitest';
import { block, define, header, oldStory, room, story, thing, under, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('a sequence runs its steps in order, each at its time', () => {
  const text = story(
    define(
      'sequence tide',
      under('at turn 2', 'phrase say-rising'),
      under('2 turns later', 'phrase say-high'),
      under('when the dial becomes high', 'phrase say-ebb'),
      under('1 turn later', 'move the dial to the player'),
    ),
    thing('dial', 'settable', 'states: low, high'),
  );
  expect(transcript(text, 'z. z. z. z. z. set dial to high. z. z')).toMatchInlineSnapshot(`
    "> z
      You let a moment go by. [waiting-time-passes]
    > z
      You let a moment go by. [waiting-time-passes]
      Rising.
    > z
      You let a moment go by. [waiting-time-passes]
    > z
      You let a moment go by. [waiting-time-passes]
      High.
    > z
      You let a moment go by. [waiting-time-passes]
    > set dial to high
      You set the dial to high. [setting-set]
      Ebb.
      = dial: in Hall, high
    > z
      You let a moment go by. [waiting-time-passes]
      = dial: in player, high
    > z
      You let a moment go by. [waiting-time-passes]"
  `);
});

test('a machine moves on actions, events and conditions, and stops in a terminal state', () => {
  const text = story(
    define(
      'machine trap',
      'role bait is the cup',
      'starts idle',
      under('state idle', 'when taking bait while the box is open: armed', block('on exit', 'phrase say-click')),
      under('state armed', block('on enter', 'phrase say-armed'), 'when event alarm: ringing'),
      under('state ringing', 'when the box is closed: done'),
      under('state done, terminal', block('on enter', 'win')),
    ),
    thing('cup'),
    thing('pin'),
    thing('box', 'openable'),
    verb('shout', 'emit alarm'),
  );
  expect(
    transcript(text, 'shout. take cup. open box. take cup. take pin. drop cup. take cup. z. shout. z. close box', {
      events: ['machine'],
    }),
  ).toMatchInlineSnapshot(`
    "> shout
    > take cup
      You pick up the cup. [taking-taken]
      = cup: in player
    > open box
      The box is now open. [opening-opened]
      = box: in Hall, open
    > take cup
      refusal: You have the cup already. [taking-already-have]
    > take pin
      You pick up the pin. [taking-taken]
      = pin: in player
    > drop cup
      You set down the cup. [dropping-dropped]
      = cup: in Hall
    > take cup
      You pick up the cup. [taking-taken]
      Click.
      @ machine { site: "when taking bait while the box is open: armed", owner: "trap", key: "armed"}
      Armed.
      = cup: in player
    > z
      You let a moment go by. [waiting-time-passes]
    > shout
      @ machine { site: "when event alarm: ringing", owner: "trap", key: "ringing"}
    > z
      You let a moment go by. [waiting-time-passes]
    > close box
      You shut the box. [closing-closed]
      @ machine { site: "when the box is closed: done", owner: "trap", key: "done"}
      = ending: win; box: in Hall"
  `);
});

const timed = (...blocks: string[]) =>
  story(
    header(block('when fuse expires', 'phrase say-bang'), block('when other expires', 'lose')),
    define('timer other', 'waiting'),
    define('timer fuse', under('short', 'Fizz.'), 'shorter', under('shortest', 'Sputter.')),
    ...['start', 'stop', 'restart', 'reset', 'interrupt'].map((word) => verb(`do-${word}`, `${word} fuse`)),
    ...blocks,
  );

test('a timer counts from the next turn, a stage a turn, and then expires once', () => {
  const text = timed(
    verb(
      'query',
      'phrase say-started when fuse has started',
      'phrase say-expired when fuse has expired',
      'phrase say-shorter when fuse is shorter',
    ),
  );
  expect(transcript(text, 'query. do-start. query. do-start. query. query. query')).toMatchInlineSnapshot(`
    "> query
    > do-start
    > query
      Started.
      Fizz.
    > do-start
    > query
      Started.
      Shorter.
      Sputter.
    > query
      Started.
      Bang.
    > query
      Started.
      Expired."
  `);
});

test('a stopped timer goes on from where it was, and a restarted one from the top', () => {
  const text = timed();
  expect(transcript(text, 'do-stop. do-start. z. do-stop. z. z. do-start. z. z. do-restart. z. do-stop. do-restart. z'))
    .toMatchInlineSnapshot(`
    "> do-stop
    > do-start
    > z
      You let a moment go by. [waiting-time-passes]
      Fizz.
    > do-stop
    > z
      You let a moment go by. [waiting-time-passes]
    > z
      You let a moment go by. [waiting-time-passes]
    > do-start
    > z
      You let a moment go by. [waiting-time-passes]
    > z
      You let a moment go by. [waiting-time-passes]
      Sputter.
    > do-restart
    > z
      You let a moment go by. [waiting-time-passes]
      Fizz.
    > do-stop
    > do-restart
    > z
      You let a moment go by. [waiting-time-passes]
      Fizz."
  `);
});

test('a reset timer waits, and only a begun one can be interrupted', () => {
  const text = timed();
  expect(
    transcript(
      text,
      'do-interrupt. do-start. z. do-reset. z. z. do-interrupt. do-start. z. do-interrupt. do-interrupt. do-start. do-stop. do-interrupt',
    ),
  ).toMatchInlineSnapshot(`
    "> do-interrupt
    > do-start
    > z
      You let a moment go by. [waiting-time-passes]
      Fizz.
    > do-reset
    > z
      You let a moment go by. [waiting-time-passes]
    > z
      You let a moment go by. [waiting-time-passes]
    > do-interrupt
    > do-start
    > z
      You let a moment go by. [waiting-time-passes]
      Fizz.
    > do-interrupt
      Bang.
    > do-interrupt
    > do-start
    > do-stop
    > do-interrupt
      Bang."
  `);
});

test('a thing’s timer is heard only near it, though its rules run', () => {
  const text = story(
    room('Hall', 'north to the Yard'),
    room('Yard'),
    thing(
      'pot',
      '',
      block('on the player touching', "start the pot's boil"),
      block('when boil expires', 'phrase say-boiled'),
    ),
    define(
      'timer boil for the pot',
      under('warm', 'It steams.'),
      under('hot', 'It rattles.'),
      under('meanwhile', 'phrase say-bubble', 'move the egg to the pot'),
    ),
    thing('egg'),
  );
  expect(transcript(text, 'touch pot. z. north. z')).toMatchInlineSnapshot(`
    "> touch pot
      You lay a hand on the pot, and learn nothing new. [touching-touched]
    > z
      You let a moment go by. [waiting-time-passes]
      It steams.
      Bubble.
      = egg: in pot
    > north
      heading: Yard
      = room: Yard
    > z
      You let a moment go by. [waiting-time-passes]
      Boiled."
  `);
});

test('a timer may be interrupted by chance, and one started before play counts from the first turn', () => {
  const text = story(
    header(block('when fuse expires', 'phrase say-bang')),
    'before the game starts / change the player to Ida / start fuse / end before',
    define('timer fuse', under('short', 'Fizz.'), 'interrupted one chance in 1'),
  );
  expect(transcript(text, 'z. z')).toMatchInlineSnapshot(`
    "> z
      You let a moment go by. [waiting-time-passes]
      Bang.
    > z
      You let a moment go by. [waiting-time-passes]"
  `);
});

test('a chapter’s title leads the turn that opens it, and chapters only go forwards', () => {
  const text = story(
    header('use chapters', under('authors:', 'Ann', 'Ben'), 'prologue: Once.'),
    define(
      'chapters',
      under('one - Dawn', 'It begins.', 'begins when the game starts'),
      under('two - Noon', 'begins when the player visits the Yard for the first time'),
      under('three - Dusk', 'begins when fuse expires'),
    ),
    define('timer fuse', 'short'),
    room('Hall', 'north to the Yard'),
    room('Yard'),
    verb('light', 'start fuse'),
  );
  expect(transcript(text, 'z. north. light. z. z. z', { opening: true, events: ['chapter'] })).toMatchInlineSnapshot(`
    "Once.
    title: Tiny
    by Ann, Ben [banner-byline]
    @ chapter { site: "one - Dawn", key: "one", title: "Dawn"}
    title: Dawn
    It begins.
    heading: Hall
    > z
      You let a moment go by. [waiting-time-passes]
    > north
      @ chapter { site: "two - Noon", key: "two", title: "Noon"}
      title: Noon
      heading: Yard
      = room: Yard
    > light
    > z
      You let a moment go by. [waiting-time-passes]
    > z
      @ chapter { site: "three - Dusk", key: "three", title: "Dusk"}
      title: Dusk
      You let a moment go by. [waiting-time-passes]
    > z
      You let a moment go by. [waiting-time-passes]"
  `);
});

test('in Chord 3.3 the opening takes a turn', () => {
  const text = oldStory(header(block('on every turn', 'phrase say-tick')));
  expect(transcript(text, '', { opening: true })).toMatchInlineSnapshot(`
    "title: Tiny
    heading: Hall
    Tick."
  `);
});

test('in Chord 4 it takes none, and runs the steps that it is given', () => {
  const text = story(
    header('prologue: Once.', block('on every turn', 'phrase say-tick')),
    'when the game starts / do-first-look / show-prologue\nend when',
  );
  expect(transcript(text, '', { opening: true })).toMatchInlineSnapshot(`
    "heading: Hall
    Once."
  `);
});
