import { expect, test } from 'vitest';
import {
  block,
  door,
  ida,
  looks,
  oldStory,
  person,
  room,
  story,
  thing,
  under,
  UNPLACED,
} from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('looking lists what is in the room, and what is in and on that', () => {
  const text = story(
    room('Hall', looks('Stone.')),
    thing('shelf', 'a supporter, scenery'),
    thing('jar', '', 'on the shelf'),
    thing('dust', 'scenery', 'on the shelf'),
    thing('bag', 'a container'),
    thing('egg', '', 'in the bag'),
    thing('tin', 'a container, openable'),
    thing('pin', '', 'in the tin'),
    thing('case', 'a container, openable, transparent'),
    thing('gem', '', 'in the case'),
    thing('moth', 'unlisted'),
    thing('coin', 'concealed'),
    person('Bo', '', 'carries the pipe'),
    thing('pipe', '', UNPLACED),
  );
  expect(transcript(text, 'look. x shelf. x bag. x tin. x Bo. x hall')).toMatchInlineSnapshot(`
    "> look
      heading: Hall
      description: Stone.
      You notice a bag, a tin, a case and Bo. [looking-contents-list]
      Resting on the shelf you notice a jar. [looking-surface-contents]
      The bag holds an egg. [looking-container-contents]
      The case holds a gem. [looking-container-contents]
    > x shelf
      Nothing about the shelf catches your eye. [examining-default-description]
      Resting on the shelf you notice a jar and a dust. [examining-surface-contents]
    > x bag
      Nothing about the bag catches your eye. [examining-default-description]
      The bag holds an egg. [examining-container-contents]
    > x tin
      Nothing about the tin catches your eye. [examining-default-description]
    > x Bo
      Nothing about Bo catches your eye. [examining-default-description]
    > x hall
      description: Stone. [examining-examined]"
  `);
});

test('a room has a first description, details, names and presences', () => {
  const text = story(
    room('Hall', 'north to the Yard'),
    room(
      'Yard',
      under('room name while the player has the lamp:', 'Bright Yard'),
      under('first time', 'A gasp.'),
      looks('Cobbles.'),
      under('phrase detail while the player has the lamp:', 'They shine.'),
    ),
    thing('lamp', 'unlisted', 'in the Yard', under('phrase present:', 'A lamp hums.')),
    thing('cat', 'scenery', 'in the Yard', under('phrase present while the lamp is in the Yard:', 'A cat basks.')),
  );
  expect(transcript(text, 'north. look. take lamp. look')).toMatchInlineSnapshot(`
    "> north
      heading: Yard
      description: A gasp.
      description: A lamp hums. A cat basks.
      = room: Yard
    > look
      heading: Yard
      description: Cobbles.
      description: A lamp hums. A cat basks.
    > take lamp
      You pick up the lamp. [taking-taken]
      = lamp: in player
    > look
      heading: Bright Yard
      description: Cobbles. They shine.
      description: A cat basks."
  `);
});

test('in Chord 3.3 the first description is only for the opening', () => {
  const text = oldStory(
    room('Hall', 'north to the Yard', under('first time', 'A start.'), looks('Stone.')),
    room('Yard', under('first time', 'A gasp.'), looks('Cobbles.')),
  );
  expect(transcript(text, 'look. north', { opening: true })).toMatchInlineSnapshot(`
    "title: Untitled
    heading: Hall
    description: A start.
    > look
      heading: Hall
      description: Stone.
    > north
      heading: Yard
      description: Cobbles.
      = room: Yard"
  `);
});

test('examining gives the description, under the key for that kind of thing', () => {
  const text = story(
    room('Hall', 'north to the Yard through the gate'),
    room('Yard'),
    door('gate', 'openable', looks('Iron.')),
    ida(looks('Tall.')),
    thing('box', 'a container', looks('Oak.')),
    thing('shelf', 'a supporter', looks('Pine.')),
    thing('fan', 'switchable', looks('Brass.')),
    thing('note', 'readable with text "Hi"', looks('Torn.')),
    thing('slate', 'readable', looks('Blank.')),
    thing('hat', 'wearable', looks('Felt.')),
    thing('cup'),
  );
  expect(transcript(text, 'x gate. x me. x box. x shelf. x fan. x note. x slate. x hat. x cup')).toMatchInlineSnapshot(`
    "> x gate
      description: Iron. [examining-examined-door]
    > x me
      description: Tall. [examining-examined-self]
    > x box
      description: Oak. [examining-examined-container]
    > x shelf
      description: Pine. [examining-examined-supporter]
    > x fan
      description: Brass. [examining-examined-switchable]
    > x note
      description: Torn. [examining-examined-readable]
    > x slate
      description: Blank. [examining-examined]
    > x hat
      description: Felt. [examining-examined-wearable]
    > x cup
      Nothing about the cup catches your eye. [examining-default-description]"
  `);
});

test('searching finds what is concealed, and then tells what is there', () => {
  const text = story(
    thing('box', 'a container, openable'),
    thing('pin', 'concealed', 'in the box'),
    thing('shelf', 'a supporter'),
    thing('key', 'concealed', 'on the shelf'),
    thing('coin', 'concealed'),
  );
  expect(
    transcript(
      text,
      'x me. take coin. search box. open box. take pin. search box. search box. take pin. search box. search shelf. search shelf. take key. search shelf. search. search. take coin. search coin',
    ),
  ).toMatchInlineSnapshot(`
    "> x me
      You look much as you did this morning. [examining-default-description-self]
    > take coin (no turn)
      refusal: You can see no “coin” here.
    > search box
      refusal: You would have to open the box first. [searching-container-closed]
    > open box
      You open the box and find nothing inside. [opening-its-empty]
      = box: in Hall, open
    > take pin (no turn)
      refusal: You can see no “pin” here.
    > search box
      Tucked away in the box you find a pin. [searching-found-concealed-in-container]
    > search box
      The box holds a pin. [searching-container-contents]
    > take pin
      You take the pin from the box. [taking-taken-from]
      = pin: in player
    > search box
      There is nothing in the box. [searching-empty-container]
    > search shelf
      Tucked away on the shelf you find a key. [searching-found-concealed-on-supporter]
    > search shelf
      Resting on the shelf you notice a key. [searching-supporter-contents]
    > take key
      You take the key from the shelf. [taking-taken-from]
      = key: in player
    > search shelf
      Your search turns up nothing. [searching-nothing-special]
    > search
      Your search turns up a coin. [searching-found-concealed-here]
    > search
      You hunt about, and turn up nothing. [searching-searched-location]
    > take coin
      You pick up the coin. [taking-taken]
      = coin: in player
    > search coin
      Your search turns up nothing. [searching-nothing-special]"
  `);
});

test('reading needs text or a rule, and takes the thing in hand if it can', () => {
  const text = story(
    thing('note', 'readable with text "Run"'),
    thing('sign', 'scenery, readable with text "Stop"'),
    thing('slate', 'scenery, readable'),
    thing('rune', 'scenery', block('on the player reading', 'phrase say-doom')),
    thing('cup'),
  );
  expect(transcript(text, 'read cup. read note. read sign. read slate. read rune')).toMatchInlineSnapshot(`
    "> read cup
      refusal: The cup bears no writing. [reading-not-readable]
    > read note
      (picking up the note first) [taking-implicit]
      You read the note:⏎Run [reading-read-text]
      = note: in player
    > read sign
      You read the sign:⏎Stop [reading-read-text]
    > read slate
      You find nothing on the slate worth reading. [reading-nothing-written]
    > read rune
      Doom."
  `);
});

test('listening hears what runs or is loud', () => {
  const text = story(
    room('Hall', 'north to the Yard'),
    room('Yard'),
    thing('fan', 'switchable'),
    thing('lamp', 'switchable, light-source, starts on'),
    thing('mill', 'loud', 'in the Yard'),
  );
  expect(
    transcript(text, 'listen. listen to fan. listen to me. turn on fan. listen to fan. listen. north. listen to mill'),
  ).toMatchInlineSnapshot(`
    "> listen
      You listen, and all is as it should be. [listening-silence]
    > listen to fan
      No sound comes from the fan. [listening-device-off]
    > listen to me
      No sound comes from yourself. [listening-no-sound]
    > turn on fan
      The fan starts running. [switching-on-device-humming]
      = fan: in Hall, on
    > listen to fan
      A steady hum comes from the fan. [listening-device-running]
    > listen
      You make out the sound of a fan. [listening-active-devices]
    > north
      heading: Yard
      You notice a mill. [looking-contents-list]
      = room: Yard
    > listen to mill
      A steady hum comes from the mill. [listening-device-running]"
  `);
});

test('smelling tells food, drink, smoke and stench', () => {
  const text = story(
    thing('bun', 'edible'),
    thing('tea', 'drinkable'),
    thing('wick', 'flammable, starts lit'),
    thing('sock', 'smelly'),
    thing('cup'),
  );
  expect(transcript(text, 'smell. smell bun. smell tea. smell wick. smell sock. smell cup. eat bun. smell'))
    .toMatchInlineSnapshot(`
    "> smell
      There is food somewhere close. [smelling-food-nearby]
    > smell bun
      The bun smells good enough to eat. [smelling-food-scent]
    > smell tea
      The tea smells fit to drink. [smelling-drink-scent]
    > smell wick
      The wick smells of smoke. [smelling-burning-scent]
    > smell sock
      The smell of the sock is hard to miss. [smelling-strong]
    > smell cup
      The cup smells of nothing much. [smelling-no-particular-scent]
    > eat bun
      (picking up the bun first) [taking-implicit]
      You make a meal of the bun. [eating-eaten]
      = bun: out of play
    > smell
      The air tells you nothing. [smelling-no-scent]"
  `);
});

test('touching depends on the thing, and then on the verb', () => {
  const text = story(
    thing('lamp', 'light-source'),
    thing('fan', 'switchable, starts on'),
    thing('hat', 'wearable'),
    thing('wall', 'scenery'),
    thing('cup'),
  );
  expect(
    transcript(
      text,
      'touch lamp. touch fan. touch hat. touch wall. touch cup. poke cup. prod cup. pat cup. stroke cup. feel cup',
    ),
  ).toMatchInlineSnapshot(`
    "> touch lamp
      You snatch your fingers back from the heat of the lamp. [touching-feels-hot]
    > touch fan
      There is warmth in the fan. [touching-feels-warm]
    > touch hat
      The hat gives under your fingers. [touching-feels-soft]
    > touch wall
      The wall does not give at all. [touching-immovable-object]
    > touch cup
      You lay a hand on the cup, and learn nothing new. [touching-touched]
    > poke cup
      You jab a finger at the cup. [touching-poked]
    > prod cup
      You jab a finger at the cup. [touching-prodded]
    > pat cup
      You run a hand over the cup. [touching-patted]
    > stroke cup
      You run a hand over the cup. [touching-stroked]
    > feel cup
      You lay a hand on the cup, and learn nothing new. [touching-touched-gently]"
  `);
});

test('what is behind glass can be seen, heard and smelt, and not touched', () => {
  const text = story(thing('case', 'a container, openable, transparent'), thing('gem', '', 'in the case'));
  expect(transcript(text, 'x gem. listen to gem. smell gem. touch gem')).toMatchInlineSnapshot(`
    "> x gem
      Nothing about the gem catches your eye. [examining-default-description]
    > listen to gem
      No sound comes from the gem. [listening-no-sound]
    > smell gem
      The gem smells of nothing much. [smelling-no-particular-scent]
    > touch gem
      refusal: The gem is out of reach. [scope-not-reachable]"
  `);
});
