import { expect, test } from 'vitest';
import { play } from '../support/stories';
import {
  action,
  block,
  define,
  door,
  header,
  oldStory,
  person,
  region,
  room,
  story,
  thing,
  UNPLACED,
  verb,
} from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('an “on” rule’s text replaces the stock reply, and an “after” rule’s follows it', () => {
  const text = story(
    thing(
      'cup',
      '',
      block('after the player taking', 'phrase say-after'),
      block('on the player dropping', 'phrase say-on'),
      block('after the player dropping', 'phrase say-after'),
    ),
  );
  expect(transcript(text, 'take cup. take cup. drop cup')).toMatchInlineSnapshot(`
    "> take cup
      You pick up the cup. [taking-taken]
      After.
      = cup: in player
    > take cup
      refusal: You have the cup already. [taking-already-have]
    > drop cup
      On.
      After.
      = cup: in Hall"
  `);
});

test('the first refusal that applies stops the action, and all the rest of the rule', () => {
  const text = story(
    thing(
      'cup',
      '',
      block(
        'on the player taking',
        'refuse when the lid is closed: say-shut',
        'the player must wear the glove: say-hot',
        'phrase say-got',
      ),
    ),
    thing('lid', 'openable'),
    thing('glove', 'wearable'),
    thing('pin', '', block('on the player taking', 'refuse sharp with item = it')),
    define('phrase sharp', '{capitalize the item} {verb:pricks item}.'),
  );
  expect(transcript(text, 'take cup. open lid. take cup. wear glove. take cup. take pin', { events: ['why'] }))
    .toMatchInlineSnapshot(`
    "> take cup
      @ why { site: "refuse when the lid is closed: say-shut", entity: "cup", outcome: "refused"}
      refusal: Shut.
    > open lid
      The lid is now open. [opening-opened]
      = lid: in Hall, open
    > take cup
      @ why { site: "the player must wear the glove: say-hot", entity: "cup", outcome: "refused", failed: "the player must wear the glove"}
      refusal: Hot.
    > wear glove
      (picking up the glove first) [taking-implicit]
      You are now wearing the glove. [wearing-worn]
      = glove: in player, worn
    > take cup
      @ why { site: "on the player taking", entity: "cup", outcome: "ran"}
      Got.
      = cup: in player
    > take pin
      @ why { site: "refuse sharp with item = it", entity: "pin", outcome: "refused"}
      refusal: The pin pricks."
  `);
});

test('“while” and “once” keep a rule from running, and say why', () => {
  const text = story(
    thing('lid', 'openable'),
    thing(
      'bell',
      '',
      block(
        'after the player touching while the bell is here and the lid is open, once',
        'phrase say-ding',
        'phrase say-dong when the lid is closed or the player has the bell',
      ),
    ),
  );
  expect(transcript(text, 'touch bell. open lid. touch bell. touch bell', { events: ['why'] })).toMatchInlineSnapshot(`
    "> touch bell
      @ why { site: "after the player touching while the bell is here and the lid is open, once", entity: "bell", outcome: "skipped", failed: "the lid is open"}
      You lay a hand on the bell, and learn nothing new. [touching-touched]
    > open lid
      The lid is now open. [opening-opened]
      = lid: in Hall, open
    > touch bell
      You lay a hand on the bell, and learn nothing new. [touching-touched]
      @ why { site: "after the player touching while the bell is here and the lid is open, once", entity: "bell", outcome: "ran"}
      Ding.
      @ why { site: "phrase say-dong when the lid is closed or the player has the bell", entity: "bell", outcome: "skipped", failed: "the lid is closed or the player has the bell"}
    > touch bell
      @ why { site: "after the player touching while the bell is here and the lid is open, once", entity: "bell", outcome: "spent"}
      You lay a hand on the bell, and learn nothing new. [touching-touched]"
  `);
});

test('a blocked way and a refused action say why', () => {
  const text = story(
    room('Hall', 'north is blocked: say-wall'),
    action('waving', ['wave the item'], 'otherwise refuse say-no'),
    thing('cup'),
  );
  expect(transcript(text, 'north. wave cup', { events: ['why'] })).toMatchInlineSnapshot(`
    "> north
      @ why { site: "north is blocked: say-wall", entity: "Hall", outcome: "refused"}
      refusal: Wall.
    > wave cup
      @ why { site: "otherwise refuse say-no", outcome: "refused"}
      refusal: No."
  `);
});

test('a rule may name the second noun', () => {
  const text = story(
    person('Bo'),
    person('Cy'),
    thing('cup', '', block('after the player showing to Bo', 'phrase say-to-bo')),
    thing(
      'dial',
      'settable',
      'states, reversible: low, high',
      block('after the player setting to high', 'phrase say-high'),
    ),
  );
  expect(transcript(text, 'show cup to Cy. show cup to Bo. set dial to high. set dial to low')).toMatchInlineSnapshot(`
    "> show cup to Cy
      (picking up the cup first) [taking-implicit]
      You hold up the cup for Cy to see. [showing-shown]
      = cup: in player
    > show cup to Bo
      You hold up the cup for Bo to see. [showing-shown]
      To bo.
    > set dial to high
      You set the dial to high. [setting-set]
      High.
      = dial: in Hall, high
    > set dial to low
      You set the dial to low. [setting-set]
      = dial: in Hall, low"
  `);
});

test('a rule may be for the part that its owner plays', () => {
  const text = oldStory(
    define('trait greedy', block('after taking anything as the taker', 'phrase mine')),
    'create the player / greedy / starts in the Hall',
    thing(
      'box',
      'a container',
      block('after inserting anything as the container', 'phrase say-as-container'),
      block('after inserting anything as the item', 'phrase say-as-item'),
    ),
    thing('bin', 'a container'),
    thing('cup'),
    define('phrase mine', '{capitalize the item}, mine!'),
  );
  expect(transcript(text, 'take cup. put cup in box. put box in bin')).toMatchInlineSnapshot(`
    "> take cup
      You pick up the cup. [taking-taken]
      The cup, mine!
      = cup: in player
    > put cup in box
      You place the cup inside the box. [putting-put-in]
      As container.
      = cup: in box
    > put box in bin
      (picking up the box first) [taking-implicit]
      The box, mine!
      You place the box inside the bin. [putting-put-in]
      As item.
      = box: in bin"
  `);
});

test('a person’s rule with no actor is for their own deeds', () => {
  const text = story(
    person('Bo', '', block('after taking', 'phrase say-bo-gloats')),
    thing('cup'),
    thing('pin'),
    verb('nod', 'Bo takes the cup'),
  );
  expect(transcript(text, 'take pin. take Bo. nod')).toMatchInlineSnapshot(`
    "> take pin
      You pick up the pin. [taking-taken]
      = pin: in player
    > take Bo
      refusal: Bo is not yours to carry off. [taking-cannot-take]
    > nod
      Bo is taking the cup.
      Bo gloats.
      = cup: in Bo"
  `);
});

test('traits’ rules run before the thing’s own, in the order that they ask for', () => {
  const text = story(
    define('trait red', block('after the player touching', 'phrase say-red')),
    define('trait blue', block('after the player touching, before red', 'phrase say-blue')),
    define('trait green', block('after the player touching, after blue', 'phrase say-green')),
    thing('cup', 'red, blue', block('after the player touching', 'phrase say-own')),
    thing('jar', 'green, blue'),
    thing('pin', 'green, red'),
  );
  expect(transcript(text, 'touch cup. touch jar. touch pin')).toMatchInlineSnapshot(`
    "> touch cup
      You lay a hand on the cup, and learn nothing new. [touching-touched]
      Blue.
      Red.
      Own.
    > touch jar
      You lay a hand on the jar, and learn nothing new. [touching-touched]
      Blue.
      Green.
    > touch pin
      You lay a hand on the pin, and learn nothing new. [touching-touched]
      Green.
      Red."
  `);
});

test('a trait with a condition counts only while it holds', () => {
  const text = story(
    define(
      'trait hot',
      block('on the player touching while the player has it', 'phrase say-ouch'),
      block('on the player smelling', 'phrase say-smoke'),
    ),
    thing('pan', 'hot while the hob is on'),
    thing('hob', 'switchable'),
  );
  expect(transcript(text, 'take pan. touch pan. smell pan. turn on hob. touch pan. smell pan. drop pan. touch pan'))
    .toMatchInlineSnapshot(`
    "> take pan
      You pick up the pan. [taking-taken]
      = pan: in player
    > touch pan
      You lay a hand on the pan, and learn nothing new. [touching-touched]
    > smell pan
      The pan smells of nothing much. [smelling-no-particular-scent]
    > turn on hob
      The hob starts running. [switching-on-device-humming]
      = hob: in Hall, on
    > touch pan
      Ouch.
    > smell pan
      Smoke.
    > drop pan
      You set down the pan. [dropping-dropped]
      = pan: in Hall
    > touch pan
      You lay a hand on the pan, and learn nothing new. [touching-touched]"
  `);
});

test('every-turn rules run for things, then the story, then traits', () => {
  const text = story(
    header(block('on every turn', 'phrase say-story')),
    define('trait loud-one', block('on every turn', 'phrase say-trait')),
    define('trait soft-one', block('on every turn', 'phrase say-soft')),
    thing('jar', 'soft-one'),
    thing('cup', 'loud-one', block('on every turn', 'phrase say-cup')),
    thing('pin', '', block('on every turn', 'phrase say-pin')),
  );
  expect(transcript(text, 'wait')).toMatchInlineSnapshot(`
    "> wait
      You let a moment go by. [waiting-time-passes]
      Cup.
      Pin.
      Story.
      Trait.
      Soft."
  `);
});

test('out of sight they run unheard, and a region’s only with the player in it', () => {
  const text = story(
    region('Farm', block('on every turn', 'move the egg to the player')),
    room('Hall', 'north to the Yard'),
    room('Yard', 'in the Farm'),
    thing('egg', '', UNPLACED),
    thing(
      'hen',
      '',
      'in the Yard',
      block('on every turn while the player has the cup', 'phrase say-cluck', 'move the egg here'),
    ),
    thing('cup'),
  );
  expect(transcript(text, 'take cup. north')).toMatchInlineSnapshot(`
    "> take cup
      You pick up the cup. [taking-taken]
      = egg: in Yard; cup: in player
    > north
      heading: Yard
      You notice an egg and a hen. [looking-contents-list]
      Cluck.
      = room: Yard"
  `);
});

test.each([0, 30])('in Chord 3.3 they run only with the player present, among %i others', (others) => {
  const ticking = (name: string) => block('on every turn', `phrase say-${name}`);
  const far = Array.from({ length: others }, (_, at) => thing(`bee${at}`, '', 'in the Yard', ticking('buzz')));
  const text = oldStory(
    header(ticking('story')),
    region('Farm', 'containing the Hall', ticking('farm')),
    room('Hall', 'north to the Yard through the gate', ticking('hall')),
    room('Yard'),
    door('gate', 'openable', ticking('gate')),
    thing('box', 'a container'),
    thing('ant', '', 'in the box', ticking('ant')),
    thing('hen', '', 'in the Yard', block('on every turn', 'lose')),
    ...far,
  );
  const { last, ending } = play(text, 'wait');
  expect([last.split('\n\n').slice(1).join(' '), ending]).toEqual(['Farm. Hall. Gate. Ant. Story.', null]);
});

test('rules hear of someone’s moving and arriving', () => {
  const text = story(
    header(block('when Bo moves', 'phrase say-bo-moved')),
    room('Hall', 'north to the Yard', block('after Bo entering', 'phrase say-bo-in-hall')),
    room(
      'Yard',
      block('after Bo entering', 'phrase say-bo-in-yard'),
      block('after the player entering', 'phrase say-you-in-yard'),
    ),
    person('Bo'),
    verb('send', 'move Bo to the Yard'),
    verb('call', 'move Bo to the Hall'),
  );
  expect(transcript(text, 'send. call. north')).toMatchInlineSnapshot(`
    "> send
      Bo moved.
      = Bo: in Yard
    > call
      Bo in hall.
      Bo moved.
      = Bo: in Hall
    > north
      heading: Yard
      You in yard.
      = room: Yard"
  `);
});

test('rules that set each other off are stopped, and the next turn is whole', () => {
  const text = story(
    room('Hall', block('after Bo entering', 'move Bo to the Yard')),
    room('Yard', block('after Bo entering', 'move Bo to the Hall')),
    person('Bo'),
    verb('send', 'move Bo to the Yard', 'phrase say-never'),
    verb('hum', 'phrase say-hum'),
  );
  expect(transcript(text, 'send. hum')).toMatchInlineSnapshot(`
    "> send
      ! rule-budget at “after Bo entering”: These rules keep setting each other off, more than 48 deep, so the turn was cut short.
    > hum
      Hum."
  `);
});
