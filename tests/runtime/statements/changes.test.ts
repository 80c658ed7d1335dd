import { expect, test } from 'vitest';
import {
  action,
  block,
  define,
  door,
  header,
  looks,
  oldStory,
  person,
  region,
  room,
  story,
  thing,
  under,
  UNPLACED,
  verb,
} from '../../support/tiny-stories';
import { transcript } from '../../support/transcript';

test('states go forwards, unless they are reversible', () => {
  const text = story(
    header('states: calm, wild'),
    thing('plum', '', 'states: green, ripe'),
    thing('flag', '', 'states, reversible: low, high'),
    verb('on', 'change the plum to ripe', 'change the flag to high', 'change the story to wild'),
    action('undoing-it', ['back the item'], 'change the item to green', 'change the flag to low'),
  );
  expect(transcript(text, 'on. on. back plum. back flag', { events: ['state'] })).toMatchInlineSnapshot(`
    "> on
      @ state { site: "change the plum to ripe", entity: "plum", from: "green", to: "ripe"}
      @ state { site: "change the flag to high", entity: "flag", from: "low", to: "high"}
      @ state { site: "change the story to wild", from: "calm", to: "wild"}
      = plum: in Hall, ripe; flag: in Hall, high
    > on
    > back plum
      ! state-reversed at “change the item to green”: “plum” cannot go back from “ripe” to “green”: its states only go forwards.
      @ state { site: "change the flag to low", entity: "flag", from: "high", to: "low"}
      = flag: in Hall, low
    > back flag
      ! unknown-state at “change the item to green”: “flag” has no state “green”."
  `);
});

test('a change can work a lid, a lock, a switch or a flame', () => {
  const text = story(
    thing('box', 'openable, lockable, switchable, flammable'),
    action('zapping', ['zap the item'], 'change the item to open', 'change the item to on', 'change the item to lit'),
    verb('seal', 'change the box to closed', 'change the box to locked', 'change the box to off'),
    thing('cup'),
  );
  expect(transcript(text, 'zap box. douse box. seal. zap cup')).toMatchInlineSnapshot(`
    "> zap box
      = box: in Hall, open, on
    > douse box
      The box goes out. [extinguishing-extinguished]
    > seal
      = box: in Hall, locked
    > zap cup
      ! unknown-state at “change the item to open”: “cup” has no state “open”.
      ! unknown-state at “change the item to on”: “cup” has no state “on”.
      ! unknown-state at “change the item to lit”: “cup” has no state “lit”."
  `);
});

test('a move puts a thing anywhere that can hold it', () => {
  const text = story(
    room('Hall', 'north to the Yard'),
    room('Yard'),
    thing(
      'cup',
      '',
      under('phrase exited:', 'It goes.'),
      under('phrase entered:', 'It comes.'),
      under('phrase disappeared:', 'It fades.'),
    ),
    thing('box', 'a container'),
    verb('send', 'move the cup to the Yard'),
    verb('stow', 'move the cup to the box'),
    verb('grant', 'move the cup to the player'),
    verb('banish', 'move the cup offstage'),
    verb('fetch', 'move the cup here'),
    verb('erase', 'remove the cup'),
  );
  expect(transcript(text, 'stow. stow. grant. send. banish. fetch. banish. fetch. erase', { events: ['move'] }))
    .toMatchInlineSnapshot(`
    "> stow
      @ move { site: "move the cup to the box", entity: "cup", from: "Hall", to: "box"}
      = cup: in box
    > stow
    > grant
      @ move { site: "move the cup to the player", entity: "cup", from: "box", to: "Ida"}
      = cup: in player
    > send
      @ move { site: "move the cup to the Yard", entity: "cup", from: "Ida", to: "Yard"}
      It goes.
      = cup: in Yard
    > banish
      @ move { site: "move the cup offstage", entity: "cup", from: "Yard"}
      = cup: out of play
    > fetch
      @ move { site: "move the cup here", entity: "cup", to: "Hall"}
      It comes.
      = cup: in Hall
    > banish
      @ move { site: "move the cup offstage", entity: "cup", from: "Hall"}
      It goes.
      = cup: out of play
    > fetch
      @ move { site: "move the cup here", entity: "cup", to: "Hall"}
      It comes.
      = cup: in Hall
    > erase
      @ move { site: "remove the cup", entity: "cup", from: "Hall"}
      It fades.
      = cup: out of play"
  `);
});

test('“here” in a thing’s rule is that thing’s room', () => {
  const text = story(
    room('Hall', 'north to the Yard'),
    room('Yard'),
    thing('hen', '', 'in the Yard', block('on every turn while the player has the cup', 'move the egg here')),
    thing('egg', '', UNPLACED),
    thing('cup'),
  );
  expect(transcript(text, 'take cup')).toMatchInlineSnapshot(`
    "> take cup
      You pick up the cup. [taking-taken]
      = egg: in Yard; cup: in player"
  `);
});

test('a move that cannot be is a fault, and changes nothing', () => {
  const text = story(
    region('Farm'),
    room('Hall', 'in the Farm'),
    thing('tub', 'a container, enterable'),
    thing('bag', 'a container', 'in the tub'),
    thing('crate', 'a container', UNPLACED),
    action('nesting', ['nest the item within the target'], 'move the item to the target'),
    action('erasing', ['erase the item'], 'remove the item'),
    action('crating', ['crate the item'], 'move the item to the crate'),
  );
  expect(
    transcript(
      text,
      'nest tub within tub. nest tub within bag. nest hall within tub. erase me. crate me. enter tub. erase tub. crate bag',
    ),
  ).toMatchInlineSnapshot(`
    "> nest tub within tub
      ! impossible-move at “move the item to the target”: “tub” cannot be moved to “tub”.
    > nest tub within bag
      ! impossible-move at “move the item to the target”: “tub” cannot be moved to “bag”.
    > nest hall within tub
      ! impossible-move at “move the item to the target”: “Hall” cannot be moved to “tub”.
    > erase me
      ! impossible-move at “remove the item”: “Ida” cannot be moved out of play.
    > crate me
      ! impossible-move at “move the item to the crate”: “Ida” cannot be moved to “crate”.
    > enter tub
      You settle inside the tub. [entering-entered]
    > erase tub
      ! impossible-move at “remove the item”: “tub” cannot be moved out of play.
    > crate bag
      = bag: in crate"
  `);
});

test('moving the player shows the room and runs its rules', () => {
  const text = story(
    room('Yard', looks('Cobbles.'), block('after the player entering', 'phrase say-welcome')),
    verb('warp', 'move the player to the Yard'),
  );
  expect(transcript(text, 'warp. warp')).toMatchInlineSnapshot(`
    "> warp
      heading: Yard
      description: Cobbles.
      Welcome.
      = room: Yard
    > warp"
  `);
});

test('in Chord 3.3 it does neither', () => {
  const text = oldStory(
    room('Yard', looks('Cobbles.'), block('after entering it', 'phrase say-welcome')),
    verb('warp', 'move the player to the Yard'),
  );
  expect(transcript(text, 'warp')).toMatchInlineSnapshot(`
    "> warp
      = room: Yard"
  `);
});

test('a move to a region goes to its landing', () => {
  const text = story(
    region('Fen', 'landing, cycling: the Bog, the Mire'),
    room('Bog', 'in the Fen'),
    room('Mire', 'in the Fen'),
    verb('warp', 'move the player to the Fen'),
  );
  expect(transcript(text, 'warp. warp. warp')).toMatchInlineSnapshot(`
    "> warp
      heading: Bog
      = room: Bog
    > warp
      heading: Mire
      = room: Mire
    > warp
      heading: Bog
      = room: Bog"
  `);
});

test('a random adjacent room is never behind a locked door', () => {
  const text = story(
    room('Hall', 'north to the Yard, one-way', 'east to the Vault through the gate', 'west is blocked: say-no'),
    room('Yard'),
    room('Vault'),
    door('gate', 'lockable'),
    person('Bo'),
    verb('shoo', 'move Bo to a random adjacent room'),
    verb('call', 'move Bo here'),
  );
  expect(transcript(text, 'shoo. shoo. call. shoo. call. shoo. call. shoo')).toMatchInlineSnapshot(`
    "> shoo
      = Bo: in Yard
    > shoo
    > call
      = Bo: in Hall
    > shoo
      = Bo: in Yard
    > call
      = Bo: in Hall
    > shoo
      = Bo: in Yard
    > call
      = Bo: in Hall
    > shoo
      = Bo: in Yard"
  `);
});

test('counters stay within their bounds, and each owner has its own', () => {
  const text = story(
    'define counter tally starts 1 between 0 and 3',
    thing('jar', '', 'counter beans starts 5'),
    verb('add', 'raise tally by 2', "raise the jar's beans by 10"),
    verb('cut', 'lower tally by 2', "lower the jar's beans by 1"),
    verb('fix', 'set tally to 2'),
    verb('read', "emit count with tally tally and beans the jar's beans"),
  );
  expect(transcript(text, 'read. add. add. read. cut. cut. read. fix. read', { events: ['emit'] }))
    .toMatchInlineSnapshot(`
    "> read
      @ emit { site: "emit count with tally tally and beans the jar's beans", event: "count", fields: { tally: 1, beans: 5}}
    > add
    > add
    > read
      @ emit { site: "emit count with tally tally and beans the jar's beans", event: "count", fields: { tally: 3, beans: 25}}
    > cut
    > cut
    > read
      @ emit { site: "emit count with tally tally and beans the jar's beans", event: "count", fields: { tally: 0, beans: 23}}
    > fix
    > read
      @ emit { site: "emit count with tally tally and beans the jar's beans", event: "count", fields: { tally: 2, beans: 23}}"
  `);
});

test('fields start as given, and take values of their own kind', () => {
  const text = story(
    define(
      'trait pet',
      under(
        'data',
        'age: number, starts 1',
        'friend: optional entity',
        'mood: one of calm, wild, starts calm',
        'title: name',
      ),
      block(
        'on the player examining',
        'phrase card with age = its age with friend = its friend with mood = its mood with title = its title',
      ),
      block(
        'on the player touching',
        'raise its age by 2',
        'set its friend to the cup',
        'set its mood to wild',
        'set its title to "Sir"',
      ),
      block('on the player smelling', 'set its age to 9', 'set its title to the cup'),
    ),
    thing('cat', 'pet with title "Tom" and friend the dog'),
    thing('dog', 'pet with age 4 and title "Rex" and friend the cat and mood wild'),
    thing('cup'),
    define('phrase card', '{title}, {age}, {mood}, likes {the friend}.'),
  );
  expect(transcript(text, 'x cat. x dog. touch cat. x cat. smell dog. x dog')).toMatchInlineSnapshot(`
    "> x cat
      Tom, 1, calm, likes the dog.
    > x dog
      Rex, 4, wild, likes the cat.
    > touch cat
      You lay a hand on the cat, and learn nothing new. [touching-touched]
    > x cat
      Sir, 3, wild, likes the cup.
    > smell dog
      The dog smells of nothing much. [smelling-no-particular-scent]
    > x dog
      cup, 9, wild, likes the cat."
  `);
});

test('a field or counter that the thing lacks is a fault', () => {
  const text = story(
    define('trait pet', under('data', 'age: number')),
    thing('cat', 'pet', 'counter lives'),
    thing('cup'),
    action('aging', ['age the item'], "set the item's age to 3", "raise the item's lives by 1"),
  );
  expect(transcript(text, 'age cat. age cup')).toMatchInlineSnapshot(`
    "> age cat
    > age cup
      ! missing-value at “set the item's age to 3”: There is no “age” here that can take this value.
      ! missing-value at “raise the item's lives by 1”: There is no counter “lives” here."
  `);
});

test('“make” dresses and undresses a person with no text', () => {
  const text = story(
    person('Bo'),
    thing('hat', 'wearable'),
    thing('cup'),
    action('dressing', ['dress the target in the item'], 'make the target wear the item'),
    verb('doff', 'make Bo take off the hat'),
  );
  expect(transcript(text, 'wear hat. doff. dress Bo in hat. doff. dress Bo in cup. dress cup in hat'))
    .toMatchInlineSnapshot(`
    "> wear hat
      (picking up the hat first) [taking-implicit]
      You are now wearing the hat. [wearing-worn]
      = hat: in player, worn
    > doff
    > dress Bo in hat
      = hat: in Bo, worn
    > doff
      = hat: in Bo
    > dress Bo in cup
      ! missing-value at “make the target wear the item”: This needs a person and something wearable.
    > dress cup in hat
      ! missing-value at “make the target wear the item”: This needs a person and something wearable."
  `);
});

test('a turn ends with the player that it began with', () => {
  const text = story(
    room('Hall', block('on every turn', 'phrase say-tick')),
    room('Yard'),
    person('Bo', 'playable', 'in the Yard'),
    verb('swap', 'change the player to Bo'),
  );
  expect(transcript(text, 'swap. wait').match(/Tick/g)).toHaveLength(1);
});

test('the player’s role goes to someone who is in a room', () => {
  const text = story(
    room('Yard'),
    person('Bo', 'playable', 'in the Yard'),
    person('Cy', 'playable', UNPLACED),
    verb('ghost', 'change the player to Cy'),
    verb('swap', 'change the player to Bo'),
  );
  expect(transcript(text, 'ghost. swap. look')).toMatchInlineSnapshot(`
    "> ghost
      ! impossible-move at “change the player to Cy”: The player’s role can only go to someone who is in a room.
    > swap
      = room: Yard; Ida: in Hall
    > look
      heading: Yard"
  `);
});
