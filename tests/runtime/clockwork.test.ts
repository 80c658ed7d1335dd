import { expect, test } from 'vitest';
import { play } from '../support/stories';
import { action, block, define, header, room, story, thing, under, verb } from '../support/tiny-stories';

const STAGES = Array.from({ length: 200 }, (_, at) => `stage-${at}`);
const count = (said: string[], text: string) => said.filter((turn) => turn.includes(text)).length;

test('a timer’s “meanwhile” comes about as often as its odds say', () => {
  const text = story(
    define('timer fuse', ...STAGES, under('meanwhile, one chance in 4', 'phrase say-fizz')),
    verb('spark', 'start fuse'),
  );
  expect(Math.abs(count(play(text, `spark. ${'z. '.repeat(200)}`).said, 'Fizz.') - 50)).toBeLessThan(20);
});

test('a timer with long odds of being interrupted runs its course', () => {
  const text = story(
    define('timer fuse', 'interrupted one chance in 100000', under('short', 'Hiss.'), under('shorter', 'Hiss.')),
    verb('spark', 'start fuse'),
  );
  expect(count(play(text, 'spark. z. z. z').said, 'Hiss.')).toBe(2);
});

test('a timer can be stopped in the turn that started it', () => {
  const text = story(define('timer fuse', under('short', 'Hiss.')), verb('spark', 'start fuse', 'stop fuse'));
  expect(count(play(text, 'spark. z. z').said, 'Hiss.')).toBe(0);
});

test('a machine moves only on an action that succeeded, done to its own thing', () => {
  const text = story(
    define(
      'machine trap',
      'role bait is the cup',
      'starts idle',
      under('state idle', 'when ringing bait: sprung'),
      under('state sprung', block('on enter', 'lose')),
    ),
    action('ringing', ['ring the item'], 'the item must be held', 'refuse when the Hall is dark: say-no', 'clear'),
    room('Hall', 'dark while the lamp is off'),
    thing('lamp', 'switchable, starts on'),
    thing('cup'),
    thing('pin'),
  );
  const endingOf = (line: string) => play(text, line).ending;
  expect(endingOf('ring cup')).toBeNull();
  expect(endingOf('take pin. ring pin')).toBeNull();
  expect(endingOf('take cup. turn off lamp. ring cup')).toBeNull();
  expect(endingOf('take cup. ring cup')).toBe('lose');
});

test('a machine hears only this turn’s events', () => {
  const text = story(
    define(
      'machine trap',
      'starts idle',
      under('state idle', 'when event alarm: armed'),
      under('state armed', 'when event alarm: sprung'),
      under('state sprung', block('on enter', 'lose')),
    ),
    verb('shout', 'emit alarm'),
  );
  expect([play(text, 'shout. z').ending, play(text, 'shout. z. shout').ending]).toEqual([null, 'lose']);
});

test('a sequence of plain waits counts each from the step before', () => {
  const text = story(
    define('sequence tide', under('2 turns later', 'phrase say-up'), under('2 turns later', 'phrase say-up')),
  );
  expect(
    play(text, 'z. z. z. z. z')
      .said.slice(1)
      .map((said) => said.includes('Up.')),
  ).toEqual([false, true, false, true, false]);
});

test('a trait’s rule goes before, or after, all the rules of the trait that it names', () => {
  const touching = (clause: string, name: string) => block(`after the player touching${clause}`, `phrase say-${name}`);
  const text = story(
    define('trait plain', touching('', 'plain')),
    define('trait red', touching('', 'red'), touching(' while the pin is here', 'rose')),
    define('trait late', touching('', 'late')),
    define('trait blue', touching(', before red', 'blue')),
    define('trait green', touching(', after red', 'green')),
    thing('cup', 'green, plain, red, late, blue'),
    thing('pin', 'blue, plain, green'),
  );
  const order = (name: string) => play(text, `touch ${name}`).last.split('\n\n').slice(1).join(' ');
  expect(order('cup')).toBe('Plain. Blue. Red. Rose. Green. Late.');
  expect(order('pin')).toBe('Blue. Plain. Green.');
});

test('the story’s rules for a timer and for every turn each keep to their own occasion', () => {
  const text = story(
    header(block('when fuse expires', 'phrase say-bang'), block('on every turn', 'phrase say-tick')),
    define('timer fuse', 'short'),
    verb('spark', 'start fuse', 'interrupt fuse'),
  );
  expect(play(text, 'spark').last).toBe('Bang.\n\nTick.');
});
