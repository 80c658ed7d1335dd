import { expect, test } from 'vitest';
import { block, door, ida, person, room, story, thing, UNPLACED } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('putting needs the right kind of holder', () => {
  const text = story(thing('cup'), thing('box', 'a container'), thing('shelf', 'a supporter'), thing('rock'));
  expect(
    transcript(
      text,
      'put cup on box. put cup in shelf. put cup in box. put cup on shelf. place cup in box. place cup in shelf. move cup to shelf. move cup to box. move cup to rock',
    ),
  ).toMatchInlineSnapshot(`
    "> put cup on box
      (picking up the cup first) [taking-implicit]
      refusal: Nothing will stay on the box. [putting-not-surface]
      = cup: in player
    > put cup in shelf
      refusal: Nothing goes inside the shelf. [putting-not-container]
    > put cup in box
      You place the cup inside the box. [putting-put-in]
      = cup: in box
    > put cup on shelf
      (picking up the cup first) [taking-implicit]
      You set the cup on the shelf. [putting-put-on]
      = cup: in shelf
    > place cup in box
      (picking up the cup first) [taking-implicit]
      You place the cup inside the box. [putting-put-in]
      = cup: in box
    > place cup in shelf
      (picking up the cup first) [taking-implicit]
      refusal: Nothing goes inside the shelf. [putting-not-container]
      = cup: in player
    > move cup to shelf
      You set the cup on the shelf. [putting-put-on]
      = cup: in shelf
    > move cup to box
      (picking up the cup first) [taking-implicit]
      You place the cup inside the box. [putting-put-in]
      = cup: in box
    > move cup to rock
      (picking up the cup first) [taking-implicit]
      refusal: Nothing goes inside the rock. [putting-not-container]
      = cup: in player"
  `);
});

test('a closed or full holder takes nothing', () => {
  const text = story(
    ida('carries the cup, the pin'),
    thing('cup', '', UNPLACED),
    thing('pin', '', UNPLACED),
    thing('box', 'a container, openable', 'holds 1'),
    thing('shelf', 'a supporter', 'holds 1'),
  );
  expect(
    transcript(
      text,
      'put cup in box. move cup to box. open box. put cup in box. put pin in box. put pin on shelf. put cup on shelf',
    ),
  ).toMatchInlineSnapshot(`
    "> put cup in box
      refusal: You would have to open the box first. [inserting-container-closed]
    > move cup to box
      refusal: You would have to open the box first. [putting-container-closed]
    > open box
      You open the box and find nothing inside. [opening-its-empty]
      = box: in Hall, open
    > put cup in box
      You place the cup inside the box. [putting-put-in]
      = cup: in box
    > put pin in box
      refusal: The box can hold no more. [putting-no-room]
    > put pin on shelf
      You set the pin on the shelf. [putting-put-on]
      = pin: in shelf
    > put cup on shelf
      (picking up the cup first) [taking-implicit]
      refusal: Nothing more will fit on the shelf. [putting-no-space]
      = cup: in player"
  `);
});

test('nothing goes in or on itself, and what is fixed goes nowhere', () => {
  const text = story(thing('box', 'a container'), thing('tray', 'a supporter', 'in the box'), thing('wall', 'scenery'));
  expect(transcript(text, 'put box in box. put box on tray. put tray on tray. put wall in box')).toMatchInlineSnapshot(`
    "> put box in box
      (picking up the box first) [taking-implicit]
      refusal: Nothing fits inside itself, not even the box. [putting-cant-put-in-itself]
      = box: in player
    > put box on tray
      refusal: Nothing rests on itself, not even the box. [putting-cant-put-on-itself]
    > put tray on tray
      (picking up the tray first) [taking-implicit]
      refusal: Nothing rests on itself, not even the tray. [putting-cant-put-on-itself]
      = tray: in player
    > put wall in box
      refusal: The wall stays firmly put. [taking-fixed-in-place]"
  `);
});

test('inserting also runs both things’ rules for putting', () => {
  const text = story(
    thing(
      'coin',
      '',
      block('after the player putting', 'phrase say-coin-put'),
      block('after the player inserting', 'phrase say-coin-inserted'),
    ),
    thing(
      'box',
      'a container',
      block('after the player putting', 'phrase say-box-put'),
      block('after the player inserting', 'phrase say-box-inserted'),
    ),
    thing('shelf', 'a supporter', block('after the player putting', 'phrase say-shelf-put')),
  );
  expect(transcript(text, 'put coin in box. put coin on shelf')).toMatchInlineSnapshot(`
    "> put coin in box
      (picking up the coin first) [taking-implicit]
      You place the coin inside the box. [putting-put-in]
      Coin inserted.
      Coin put.
      Box inserted.
      Box put.
      = coin: in box
    > put coin on shelf
      (picking up the coin first) [taking-implicit]
      You set the coin on the shelf. [putting-put-on]
      Coin put.
      Shelf put.
      = coin: in shelf"
  `);
});

test('throwing lands a thing where it can', () => {
  const text = story(
    thing('ball'),
    thing('bin', 'a container'),
    thing('safe', 'a container, openable'),
    thing('shelf', 'a supporter'),
    thing('peg', 'a supporter', 'holds 1'),
    thing('cap', '', 'on the peg'),
    person('Bo'),
  );
  expect(
    transcript(
      text,
      'throw ball. throw ball at bin. throw ball at safe. throw ball at shelf. throw ball at peg. throw ball at Bo',
    ),
  ).toMatchInlineSnapshot(`
    "> throw ball
      (picking up the ball first) [taking-implicit]
      You fling the ball to the floor. [throwing-thrown-down]
    > throw ball at bin
      (picking up the ball first) [taking-implicit]
      The ball drops neatly into the bin. [throwing-lands-in]
      = ball: in bin
    > throw ball at safe
      (picking up the ball first) [taking-implicit]
      The ball glances off the safe and drops. [throwing-bounces-off]
      = ball: in Hall
    > throw ball at shelf
      (picking up the ball first) [taking-implicit]
      The ball comes to rest on the shelf. [throwing-lands-on]
      = ball: in shelf
    > throw ball at peg
      (picking up the ball first) [taking-implicit]
      The ball strikes the peg squarely. [throwing-hits-target]
      = ball: in Hall
    > throw ball at Bo
      (picking up the ball first) [taking-implicit]
      The ball strikes Bo squarely. [throwing-hits-target]"
  `);
});

test('a throw needs a target that is beside the player, or a door', () => {
  const text = story(
    room('Hall', 'north to the Yard through the gate'),
    room('Yard'),
    door('gate', 'openable', block('after the player throwing', 'phrase say-clang')),
    thing('ball'),
    thing('shelf', 'a supporter, scenery'),
    thing('jar', '', 'on the shelf'),
  );
  expect(transcript(text, 'throw shelf. throw ball at me. throw ball at ball. throw ball at jar. throw ball at gate'))
    .toMatchInlineSnapshot(`
    "> throw shelf
      refusal: The shelf stays firmly put. [taking-fixed-in-place]
    > throw ball at me
      (picking up the ball first) [taking-implicit]
      refusal: You make a poor target for your own arm. [throwing-self]
      = ball: in player
    > throw ball at ball
      refusal: You make a poor target for your own arm. [throwing-self]
    > throw ball at jar
      refusal: There is no sign of the jar here. [throwing-target-not-here]
    > throw ball at gate
      The ball strikes the gate squarely. [throwing-hits-target]
      Clang.
      = ball: in Hall"
  `);
});

test('what is fragile breaks once', () => {
  const text = story(thing('vase', 'fragile'), thing('egg', 'fragile'), thing('wall', 'scenery'));
  expect(transcript(text, 'throw vase. throw vase. throw egg at wall')).toMatchInlineSnapshot(`
    "> throw vase
      (picking up the vase first) [taking-implicit]
      The vase breaks apart on landing. [throwing-breaks-on-impact]
    > throw vase
      (picking up the vase first) [taking-implicit]
      You fling the vase to the floor. [throwing-thrown-down]
    > throw egg at wall
      (picking up the egg first) [taking-implicit]
      The egg breaks apart on the wall. [throwing-breaks-against]"
  `);
});
