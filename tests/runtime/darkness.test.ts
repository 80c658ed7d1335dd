import { expect, test } from 'vitest';
import { ida, region, room, story, thing } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const DARK = [room('Hall', 'down to the Cave'), room('Cave', 'dark'), thing('bone', '', 'in the Cave')];

test('in the dark only what is carried can be named', () => {
  const text = story(...DARK, thing('cup'));
  expect(transcript(text, 'take cup. down. look. take bone. x cup. drop cup. take cup')).toMatchInlineSnapshot(`
    "> take cup
      You pick up the cup. [taking-taken]
      = cup: in player
    > down
      description: Darkness, in every direction. [going-too-dark]
      = room: Cave
    > look
      description: Darkness, in every direction. [looking-room-dark]
    > take bone (no turn)
      refusal: You can see no “bone” here.
    > x cup
      Nothing about the cup catches your eye. [examining-default-description]
    > drop cup
      You set down the cup. [dropping-dropped]
      = cup: in Cave
    > take cup (no turn)
      refusal: You can see no “cup” here."
  `);
});

test('a light shines out of what is open or clear', () => {
  const text = story(
    ...DARK,
    thing('jar', 'a container, openable, transparent'),
    thing('bag', 'a container, openable, starts open'),
    thing('ember', 'light-source', 'in the bag'),
  );
  expect(transcript(text, 'take all. down. close bag. look. open bag. open jar. put ember in jar. close jar. x bone'))
    .toMatchInlineSnapshot(`
    "> take all
      Jar: picked up. [taking-taken-multi]
      Bag: picked up. [taking-taken-multi]
      = jar: in player; bag: in player, open
    > down
      heading: Cave
      You notice a bone. [looking-contents-list]
      = room: Cave
    > close bag
      You shut the bag. [closing-closed]
      = bag: in player
    > look
      description: Darkness, in every direction. [looking-room-dark]
    > open bag
      The bag is now open. [opening-opened]
      Inside the bag you find an ember. [opening-revealing]
      = bag: in player, open
    > open jar
      You open the jar and find nothing inside. [opening-its-empty]
      = jar: in player, open
    > put ember in jar
      (picking up the ember first) [taking-implicit]
      You place the ember inside the jar. [putting-put-in]
      = ember: in jar
    > close jar
      You shut the jar. [closing-closed]
      = jar: in player
    > x bone
      Nothing about the bone catches your eye. [examining-default-description]"
  `);
});

test('a light that is broken or put out gives none', () => {
  const text = story(...DARK, thing('bulb', 'light-source, breakable'), thing('wick', 'flammable'));
  expect(transcript(text, 'take all. down. break bulb. x bone. burn wick. x bone')).toMatchInlineSnapshot(`
    "> take all
      Bulb: picked up. [taking-taken-multi]
      Wick: picked up. [taking-taken-multi]
      = bulb: in player; wick: in player
    > down
      heading: Cave
      You notice a bone. [looking-contents-list]
      = room: Cave
    > break bulb
      The bulb comes apart. [attacking-target-broke]
    > x bone (no turn)
      refusal: You can see no “bone” here.
    > burn wick
      The wick catches light. [burning-lit]
    > x bone
      Nothing about the bone catches your eye. [examining-default-description]"
  `);
});

test('goggles see in the dark while they are worn', () => {
  const text = story(...DARK, thing('goggles', 'wearable, night-vision'));
  expect(transcript(text, 'take goggles. down. wear goggles. x bone')).toMatchInlineSnapshot(`
    "> take goggles
      You pick up the goggles. [taking-taken]
      = goggles: in player
    > down
      description: Darkness, in every direction. [going-too-dark]
      = room: Cave
    > wear goggles
      You are now wearing the goggles. [wearing-worn]
      = goggles: in player, worn
    > x bone
      Nothing about the bone catches your eye. [examining-default-description]"
  `);
});

test('so does a person with night vision', () => {
  const text = story(...DARK, ida('night-vision'));
  expect(transcript(text, 'down')).toMatchInlineSnapshot(`
    "> down
      heading: Cave
      You notice a bone. [looking-contents-list]
      = room: Cave"
  `);
});

test('a room may be dark only sometimes, and the player still feels what she is in', () => {
  const text = story(
    room('Hall', 'dark while the blind is closed'),
    thing('blind', 'openable, starts open'),
    thing('tub', 'a container, enterable'),
  );
  expect(transcript(text, 'enter tub. close blind. look. x tub. x blind')).toMatchInlineSnapshot(`
    "> enter tub
      You settle inside the tub. [entering-entered]
    > close blind
      You shut the blind. [closing-closed]
      = blind: in Hall
    > look
      description: Darkness, in every direction. [looking-room-dark]
    > x tub
      Nothing about the tub catches your eye. [examining-default-description]
    > x blind (no turn)
      refusal: You can see no “blind” here."
  `);
});

test('a backdrop is in each of its rooms and regions', () => {
  const text = story(
    region('Farm'),
    room('Hall', 'north to the Yard'),
    room('Yard', 'in the Farm', 'north to the Cave'),
    room('Cave'),
    thing('sky', 'scenery', 'in the Hall, the Farm'),
  );
  expect(transcript(text, 'x sky. n. x sky. n. x sky')).toMatchInlineSnapshot(`
    "> x sky
      Nothing about the sky catches your eye. [examining-default-description]
    > n
      heading: Yard
      = room: Yard
    > x sky
      Nothing about the sky catches your eye. [examining-default-description]
    > n
      heading: Cave
      = room: Cave
    > x sky (no turn)
      refusal: That is not important."
  `);
});
