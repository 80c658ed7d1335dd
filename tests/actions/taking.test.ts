import { expect, test } from 'vitest';
import { block, door, ida, person, room, story, thing, UNPLACED } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('taking picks a thing up, from the floor or from what holds it', () => {
  const text = story(thing('cup'), thing('shelf', 'a supporter, scenery'), thing('jar', '', 'on the shelf'));
  expect(transcript(text, 'take cup. take cup. take jar')).toMatchInlineSnapshot(`
    "> take cup
      You pick up the cup. [taking-taken]
      = cup: in player
    > take cup
      refusal: You have the cup already. [taking-already-have]
    > take jar
      You take the jar from the shelf. [taking-taken-from]
      = jar: in player"
  `);
});

test('what cannot be taken says why', () => {
  const text = story(
    room('Hall', 'north to the Yard through the gate'),
    room('Yard'),
    door('gate'),
    thing('wall', 'scenery'),
    thing('hook', 'attached to the wall'),
    person('Bo'),
    thing('tub', 'a container, enterable'),
  );
  expect(transcript(text, 'take me. take hall. take wall. take gate. take hook. take Bo. enter tub. take tub'))
    .toMatchInlineSnapshot(`
    "> take me
      refusal: You are as close to yourself as you will ever get. [taking-cant-take-self]
    > take hall
      refusal: There is no picking up a whole place. [taking-cant-take-room]
    > take wall
      refusal: The wall stays firmly put. [taking-fixed-in-place]
    > take gate
      refusal: The gate stays firmly put. [taking-fixed-in-place]
    > take hook
      refusal: The hook stays firmly put. [taking-fixed-in-place]
    > take Bo
      refusal: Bo is not yours to carry off. [taking-cannot-take]
    > enter tub
      You settle inside the tub. [entering-entered]
    > take tub
      refusal: The tub is not yours to carry off. [taking-cannot-take]"
  `);
});

test('glass and other people’s hands keep things out of reach', () => {
  const text = story(
    thing('case', 'a container, openable, transparent'),
    thing('gem', '', 'in the case'),
    person('Bo', '', 'carries the pipe'),
    thing('pipe', '', UNPLACED),
    person('Cy', 'open-inventory', 'carries the map'),
    thing('map', '', UNPLACED),
  );
  expect(transcript(text, 'take gem. open case. take gem. take pipe. take map')).toMatchInlineSnapshot(`
    "> take gem
      refusal: The gem is out of reach. [scope-not-reachable]
    > open case
      The case is now open. [opening-opened]
      Inside the case you find a gem. [opening-revealing]
      = case: in Hall, open
    > take gem
      You take the gem from the case. [taking-taken-from]
      = gem: in player
    > take pipe
      refusal: The pipe is out of reach. [scope-not-reachable]
    > take map
      You take the map from Cy. [taking-taken-from]
      = map: in player"
  `);
});

test('hands hold ten things, and worn clothes do not count', () => {
  const text = story(
    ida('wears the hat', 'carries the bag'),
    thing('hat', 'wearable', UNPLACED),
    thing('bag', 'a container', UNPLACED),
    ...[...'abcdefghij'].map((letter) => thing(`pin-${letter}`)),
  );
  expect(transcript(text, 'take all but pin-j. take pin-j. put pin-a in bag. take pin-j')).toMatchInlineSnapshot(`
    "> take all but pin-j
      Pin-a: picked up. [taking-taken-multi]
      Pin-b: picked up. [taking-taken-multi]
      Pin-c: picked up. [taking-taken-multi]
      Pin-d: picked up. [taking-taken-multi]
      Pin-e: picked up. [taking-taken-multi]
      Pin-f: picked up. [taking-taken-multi]
      Pin-g: picked up. [taking-taken-multi]
      Pin-h: picked up. [taking-taken-multi]
      Pin-i: picked up. [taking-taken-multi]
      = pin-a: in player; pin-b: in player; pin-c: in player; pin-d: in player; pin-e: in player; pin-f: in player; pin-g: in player; pin-h: in player; pin-i: in player
    > take pin-j
      refusal: You have no hand free for anything more. [taking-container-full]
    > put pin-a in bag
      You place the pin-a inside the bag. [putting-put-in]
      = pin-a: in bag
    > take pin-j
      You pick up the pin-j. [taking-taken]
      = pin-j: in player"
  `);
});

test('“all” leaves what is fixed, held by someone, or in something that can be carried', () => {
  const text = story(
    thing('cup'),
    thing('shelf', 'a supporter, scenery'),
    thing('jar', '', 'on the shelf'),
    thing('bag', 'a container'),
    thing('pin', '', 'in the bag'),
    person('Bo', 'open-inventory', 'carries the map'),
    thing('map', '', UNPLACED),
  );
  expect(transcript(text, 'take all. drop all but cup and jar. take everything except for bag')).toMatchInlineSnapshot(`
    "> take all
      Cup: picked up. [taking-taken-multi]
      Jar: picked up. [taking-taken-multi]
      Bag: picked up. [taking-taken-multi]
      = cup: in player; jar: in player; bag: in player
    > drop all but cup and jar
      Bag: set down. [dropping-dropped-multi]
      = bag: in Hall
    > take everything except for bag
      refusal: There is nothing here that you could pick up. [taking-nothing-to-take]"
  `);
});

test('a thing that must be in hand is taken first, by the rules of taking', () => {
  const text = story(
    thing('bun', 'edible'),
    thing('tart', 'edible', block('on the player taking', 'refuse say-too-hot')),
    thing('pie', 'edible', block('after the player taking', 'move the pie to the Hall')),
  );
  expect(transcript(text, 'eat bun. eat tart. eat pie')).toMatchInlineSnapshot(`
    "> eat bun
      (picking up the bun first) [taking-implicit]
      You make a meal of the bun. [eating-eaten]
      = bun: out of play
    > eat tart
      refusal: Too hot.
    > eat pie
      (picking up the pie first) [taking-implicit]"
  `);
});

test('a story’s own reply to taking is also used for taking first', () => {
  const text = story(thing('bun', 'edible'), 'override message taking-taken / Got {the item}.\nend override');
  expect(transcript(text, 'eat bun')).toMatchInlineSnapshot(`
    "> eat bun
      Got the bun. [taking-taken]
      You make a meal of the bun. [eating-eaten]
      = bun: out of play"
  `);
});

test('removing takes a thing from where it is said to be', () => {
  const text = story(
    thing('box', 'a container, scenery'),
    thing('shelf', 'a supporter, scenery'),
    thing('pin', '', 'in the box'),
    thing('nail', 'scenery', 'in the box'),
    thing('jar', '', 'on the shelf', block('after the player taking', 'phrase say-taking-rule')),
    thing('cup', '', 'on the shelf'),
  );
  expect(
    transcript(
      text,
      'remove pin from shelf. remove jar from box. remove pin from box. remove pin from box. remove nail from box. remove jar from shelf. remove all from shelf',
    ),
  ).toMatchInlineSnapshot(`
    "> remove pin from shelf
      refusal: You won't find the pin on the shelf. [removing-not-on-surface]
    > remove jar from box
      refusal: You won't find the jar in the box. [removing-not-in-container]
    > remove pin from box
      You take the pin out of the box. [removing-removed-from]
      = pin: in player
    > remove pin from box
      refusal: You have the pin already. [removing-already-have]
    > remove nail from box
      refusal: The nail stays firmly put. [taking-fixed-in-place]
    > remove jar from shelf
      You lift the jar off the shelf. [removing-removed-from-surface]
      Taking rule.
      = jar: in player
    > remove all from shelf
      You lift the cup off the shelf. [removing-removed-from-surface]
      = cup: in player"
  `);
});

test('dropping leaves a thing wherever the player is', () => {
  const text = story(
    ida('carries the cup, the jar, the pin, the peg', 'wears the hat'),
    ...['cup', 'jar', 'pin', 'peg'].map((name) => thing(name, '', UNPLACED)),
    thing('hat', 'wearable', UNPLACED),
    thing('bench', 'a supporter, enterable', 'holds 1'),
    thing('tub', 'a container, enterable', 'holds 2'),
  );
  expect(transcript(text, 'drop hat. drop cup. drop cup. enter bench. drop jar. exit. enter tub. drop pin. drop peg'))
    .toMatchInlineSnapshot(`
    "> drop hat
      refusal: You would have to take off the hat first. [dropping-still-worn]
    > drop cup
      You set down the cup. [dropping-dropped]
      = cup: in Hall
    > drop cup
      refusal: You don't have the cup. [dropping-not-held]
    > enter bench
      You settle on the bench. [entering-entered-on]
    > drop jar
      You leave the jar on the bench. [dropping-dropped-on]
      = jar: in bench
    > exit
      You leave the bench. [exiting-exited]
    > enter tub
      You settle inside the tub. [entering-entered]
    > drop pin
      You leave the pin in the tub. [dropping-dropped-in]
      = pin: in tub
    > drop peg
      refusal: The tub can hold no more. [putting-no-room]"
  `);
});

test('buying spends the story’s counter, and only then may the thing be had', () => {
  const text = story(
    'define counter coins starts 5',
    thing('bun', 'edible', 'costs 3 coins'),
    thing('pie', '', 'costs 3 coins'),
    thing('ride', 'scenery', 'costs 2 coins'),
    thing('cup'),
  );
  expect(transcript(text, 'take bun. eat bun. buy cup. buy bun. buy bun. buy pie. buy ride')).toMatchInlineSnapshot(`
    "> take bun
      refusal: You would have to buy the bun first. [taking-unpaid]
    > eat bun
      refusal: You would have to buy the bun first. [taking-unpaid]
    > buy cup
      refusal: The cup is not for sale. [buying-not-for-sale]
    > buy bun
      You pay for the bun. [buying-bought]
      = bun: in player
    > buy bun
      refusal: The bun is not for sale. [buying-not-for-sale]
    > buy pie
      refusal: You cannot afford the pie. [buying-cannot-afford]
    > buy ride
      You pay for the ride. [buying-bought]"
  `);
});

test('the buyer’s own counter pays before the story’s', () => {
  const text = story(
    'define counter coins starts 9',
    ida('counter coins starts 4'),
    thing('bun', '', 'costs 3 coins'),
    thing('pie', '', 'costs 3 coins'),
  );
  expect(transcript(text, 'buy bun. buy pie')).toMatchInlineSnapshot(`
    "> buy bun
      You pay for the bun. [buying-bought]
      = bun: in player
    > buy pie
      refusal: You cannot afford the pie. [buying-cannot-afford]"
  `);
});

test('the inventory lists what is carried, what that holds, and what is worn', () => {
  const text = story(
    thing('bag', 'a container, openable, starts open'),
    thing('egg', '', 'in the bag'),
    thing('hat', 'wearable'),
  );
  expect(transcript(text, 'i. wear hat. i. take bag. i. close bag. take off hat. i')).toMatchInlineSnapshot(`
    "> i
      You have nothing with you. [inventory-inventory-empty]
    > wear hat
      (picking up the hat first) [taking-implicit]
      You are now wearing the hat. [wearing-worn]
      = hat: in player, worn
    > i
      You have on: [inventory-wearing]
      a hat (being worn) [inventory-worn-list]
    > take bag
      You pick up the bag. [taking-taken]
      = bag: in player, open
    > i
      You have with you: [inventory-carrying-and-wearing]
      a bag (holding an egg) [inventory-holding-list]
      a hat (being worn) [inventory-worn-list]
    > close bag
      You shut the bag. [closing-closed]
      = bag: in player
    > take off hat
      You are no longer wearing the hat. [taking-off-removed]
      = hat: in player
    > i
      You have with you: [inventory-carrying]
      a bag and a hat [inventory-holding-list]"
  `);
});
