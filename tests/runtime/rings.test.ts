import { expect, test } from 'vitest';
import { person, story, thing, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('buying what the player is in leaves it where it is', () => {
  const text = story('define counter coins starts 9', thing('tub', 'a container, enterable', 'costs 1 coins'));
  expect(transcript(text, 'enter tub. buy tub. exit. take tub')).toMatchInlineSnapshot(`
    "> enter tub
      You settle inside the tub. [entering-entered]
    > buy tub
      You pay for the tub. [buying-bought]
    > exit
      You leave the tub. [exiting-exited]
    > take tub
      You pick up the tub. [taking-taken]
      = tub: in player"
  `);
});

test('pulling free what the player is in leaves it where it is', () => {
  const text = story(
    thing('wall', 'scenery'),
    thing('cot', 'a container, enterable, attached to the wall, detachable'),
  );
  expect(transcript(text, 'enter cot. pull cot. exit. take cot')).toMatchInlineSnapshot(`
    "> enter cot
      You settle inside the cot. [entering-entered]
    > pull cot
      The cot comes away. [pulling-detached]
    > exit
      You leave the cot. [exiting-exited]
    > take cot
      You pick up the cot. [taking-taken]
      = cot: in player"
  `);
});

test('nobody is given, or made to wear, what they are in', () => {
  const text = story(
    thing('sack', 'a container, wearable'),
    person('Bo', '', 'in the sack'),
    verb('dress', 'make Bo wear the sack'),
  );
  expect(transcript(text, 'dress. give sack to Bo')).toMatchInlineSnapshot(`
    "> dress
      ! impossible-move at “make Bo wear the sack”: “Bo” is inside “sack”, and cannot wear it.
    > give sack to Bo
      (picking up the sack first) [taking-implicit]
      refusal: Nothing fits inside itself, not even the sack. [putting-cant-put-in-itself]
      = sack: in player"
  `);
});

test('the player cannot get into what she carries', () => {
  const text = story(thing('sack', 'a container, enterable'));
  expect(transcript(text, 'take sack. enter sack. exit')).toMatchInlineSnapshot(`
    "> take sack
      You pick up the sack. [taking-taken]
      = sack: in player
    > enter sack
      refusal: There is no getting into the sack. [entering-not-enterable]
    > exit
      refusal: There is nothing to get out of. To leave this place, name a direction. [exiting-already-outside]"
  `);
});
