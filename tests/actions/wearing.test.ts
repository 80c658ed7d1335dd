import { expect, test } from 'vitest';
import { ida, person, story, thing, UNPLACED } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('clothes go on and come off', () => {
  const text = story(thing('hat', 'wearable'), thing('cup'));
  expect(transcript(text, 'wear cup. take off hat. wear hat. wear hat. take off hat. take off hat'))
    .toMatchInlineSnapshot(`
    "> wear cup
      refusal: The cup is not made for wearing. [wearing-not-wearable]
    > take off hat
      refusal: You don't have the hat on. [taking-off-not-wearing]
    > wear hat
      (picking up the hat first) [taking-implicit]
      You are now wearing the hat. [wearing-worn]
      = hat: in player, worn
    > wear hat
      refusal: You have the hat on already. [wearing-already-wearing]
    > take off hat
      You are no longer wearing the hat. [taking-off-removed]
      = hat: in player
    > take off hat
      refusal: You don't have the hat on. [taking-off-not-wearing]"
  `);
});

test('one thing is worn on each part', () => {
  const text = story(
    thing('hat', 'wearable on the head'),
    thing('cap', 'wearable on the head'),
    thing('boots', 'plural, wearable on the feet'),
    thing('scarf', 'wearable'),
    thing('coat', 'wearable'),
  );
  expect(transcript(text, 'take all. wear hat. wear cap. wear boots. wear scarf. wear coat. take off hat. wear cap'))
    .toMatchInlineSnapshot(`
    "> take all
      Hat: picked up. [taking-taken-multi]
      Cap: picked up. [taking-taken-multi]
      Boots: picked up. [taking-taken-multi]
      Scarf: picked up. [taking-taken-multi]
      Coat: picked up. [taking-taken-multi]
      = hat: in player; cap: in player; boots: in player; scarf: in player; coat: in player
    > wear hat
      You are now wearing the hat. [wearing-worn]
      = hat: in player, worn
    > wear cap
      refusal: The hat would have to come off first. [taking-off-prevents-removal]
    > wear boots
      You are now wearing the boots. [wearing-worn]
      = boots: in player, worn
    > wear scarf
      You are now wearing the scarf. [wearing-worn]
      = scarf: in player, worn
    > wear coat
      You are now wearing the coat. [wearing-worn]
      = coat: in player, worn
    > take off hat
      You are no longer wearing the hat. [taking-off-removed]
      = hat: in player
    > wear cap
      You are now wearing the cap. [wearing-worn]
      = cap: in player, worn"
  `);
});

test('clothes come off when they change hands', () => {
  const text = story(
    ida('wears the hat'),
    thing('hat', 'wearable', UNPLACED),
    person('Bo', 'open-inventory', 'wears the coat'),
    thing('coat', 'wearable', UNPLACED),
    thing('box', 'a container'),
  );
  expect(transcript(text, 'put hat in box. take off coat. wear coat. give coat to Bo')).toMatchInlineSnapshot(`
    "> put hat in box
      You place the hat inside the box. [putting-put-in]
      = hat: in box
    > take off coat
      refusal: You don't have the coat on. [taking-off-not-wearing]
    > wear coat
      (picking up the coat first) [taking-implicit]
      You are now wearing the coat. [wearing-worn]
      = coat: in player, worn
    > give coat to Bo
      You hand the coat to Bo. [giving-given]
      = coat: in Bo"
  `);
});
