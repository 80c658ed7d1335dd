import { expect, test } from 'vitest';
import { block, define, person, story, thing, under, UNPLACED } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('talking, asking and telling need someone else, close by', () => {
  const text = story(
    person('Bo'),
    thing('cup'),
    thing('cage', 'a container, openable, transparent'),
    person('Cy', '', 'in the cage'),
  );
  expect(
    transcript(
      text,
      'talk to Bo. ask Bo about rain. tell Bo about rain. talk to cup. ask cup about rain. tell cup about rain. talk to me. talk to Cy. ask Cy about rain. tell Cy about rain',
    ),
  ).toMatchInlineSnapshot(`
    "> talk to Bo
      No answer comes from Bo. [talking-no-response]
    > ask Bo about rain
      Bo has nothing to tell you about that. [asking-unknown-topic]
    > tell Bo about rain
      Bo lets that pass without comment. [telling-not-interested]
    > talk to cup
      refusal: You would wait a long time for an answer. [talking-not-actor]
    > ask cup about rain
      refusal: You would wait a long time for an answer. [asking-not-actor]
    > tell cup about rain
      refusal: Your news falls on no ears at all. [telling-not-actor]
    > talk to me
      refusal: You know what you would say. [talking-self]
    > talk to Cy
      refusal: You would have to get closer to Cy. [talking-too-far]
    > ask Cy about rain
      refusal: You would have to get closer to Cy. [asking-too-far]
    > tell Cy about rain
      refusal: You would have to get closer to Cy. [telling-too-far]"
  `);
});

test('a topic is found by its words, or by a thing in sight', () => {
  const text = story(
    person('Bo'),
    thing('tin cup'),
    thing('red cup'),
    thing('ring', '', UNPLACED),
    define(
      'topics for Bo',
      'about the red cup: phrase say-mine',
      'about the ring: phrase say-lost',
      'about "the old mill", "flour": phrase say-burnt-down',
      'about "tin": phrase say-a-metal',
    ),
  );
  expect(
    transcript(
      text,
      'talk to Bo. ask Bo about cup. ask Bo about tin cup. ask Bo about tin. ask Bo about ring. ask Bo about Old Mill. tell Bo about the flour. ask Bo about old, mill?',
    ),
  ).toMatchInlineSnapshot(`
    "> talk to Bo
      Bo waits for you to ask something. [talking-has-topics]
    > ask Bo about cup
      Mine.
    > ask Bo about tin cup
      Bo has nothing to tell you about that. [asking-unknown-topic]
    > ask Bo about tin
      A metal.
    > ask Bo about ring
      Bo has nothing to tell you about that. [asking-unknown-topic]
    > ask Bo about Old Mill
      Burnt down.
    > tell Bo about the flour
      Burnt down.
    > ask Bo about old, mill?
      Burnt down."
  `);
});

test('a topic answers in place of the rule for asking', () => {
  const text = story(
    person('Bo', '', block('on the player asking', 'phrase say-no-idea')),
    define(
      'topics for Bo',
      under('about "rain":', under('first time', 'phrase say-soon'), under('second time', 'phrase say-as-i-said')),
    ),
  );
  expect(transcript(text, 'ask Bo about snow. ask Bo about rain. ask Bo about rain. ask Bo about rain'))
    .toMatchInlineSnapshot(`
    "> ask Bo about snow
      No idea.
    > ask Bo about rain
      Soon.
    > ask Bo about rain
      As i said.
    > ask Bo about rain
      Bo has nothing to tell you about that. [asking-unknown-topic]"
  `);
});

test('giving hands a thing to another person', () => {
  const text = story(
    person('Bo', '', block('after the player giving', 'phrase say-thanks')),
    thing('cup'),
    thing('pin'),
    thing('wall', 'scenery'),
  );
  expect(transcript(text, 'give wall to Bo. give cup to wall. give cup to me. give cup to Bo. give Bo pin'))
    .toMatchInlineSnapshot(`
    "> give wall to Bo
      refusal: The wall stays firmly put. [taking-fixed-in-place]
    > give cup to wall
      (picking up the cup first) [taking-implicit]
      refusal: Only a person could accept that. [giving-not-actor]
      = cup: in player
    > give cup to me
      refusal: You have the cup already. [giving-self]
    > give cup to Bo
      You hand the cup to Bo. [giving-given]
      Thanks.
      = cup: in Bo
    > give Bo pin
      (picking up the pin first) [taking-implicit]
      You hand the pin to Bo. [giving-given]
      Thanks.
      = pin: in Bo"
  `);
});

test('showing keeps the thing', () => {
  const text = story(
    person('Bo', '', block('after the player showing', 'phrase say-nice')),
    thing('hat', 'wearable'),
    thing('wall', 'scenery'),
    thing('tub', 'a container'),
    person('Cy', '', 'in the tub'),
  );
  expect(
    transcript(
      text,
      'show wall to Bo. show hat to wall. show hat to me. show hat to Cy. show hat to Bo. wear hat. show Bo hat',
    ),
  ).toMatchInlineSnapshot(`
    "> show wall to Bo
      refusal: The wall stays firmly put. [taking-fixed-in-place]
    > show hat to wall
      (picking up the hat first) [taking-implicit]
      refusal: Only a person could appreciate that. [showing-not-actor]
      = hat: in player
    > show hat to me
      refusal: You have seen the hat already. [showing-self]
    > show hat to Cy
      refusal: You would have to get closer to Cy. [showing-viewer-too-far]
    > show hat to Bo
      You hold up the hat for Bo to see. [showing-shown]
      Nice.
    > wear hat
      You are now wearing the hat. [wearing-worn]
      = hat: in player, worn
    > show Bo hat
      You let Bo see how the hat looks on you. [showing-wearing-shown]
      Nice."
  `);
});
