import { expect, test } from 'vitest';
import { play } from '../support/stories';
import { block, header, ida, oldStory, person, story, thing, UNPLACED } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('waiting and sleeping take a turn', () => {
  const text = story();
  expect(transcript(text, 'wait. sleep')).toMatchInlineSnapshot(`
    "> wait
      You let a moment go by. [waiting-time-passes]
    > sleep
      You close your eyes for a little while. [sleeping-slept]"
  `);
});

test('eating uses up a serving, and leaves what was inside', () => {
  const text = story(
    thing('pie', 'edible', 'servings 2'),
    thing('bun', 'a container, edible'),
    thing('coin', '', 'in the bun'),
    thing('tea', 'drinkable'),
    thing('cup'),
  );
  expect(transcript(text, 'eat cup. eat tea. eat pie. eat pie. eat bun')).toMatchInlineSnapshot(`
    "> eat cup
      refusal: The cup is not food. [eating-not-edible]
    > eat tea
      refusal: The tea is for drinking. [eating-is-drink]
    > eat pie
      (picking up the pie first) [taking-implicit]
      You take a bite of the pie. [eating-eaten-some]
      = pie: in player
    > eat pie
      You make a meal of the pie. [eating-eaten]
      = pie: out of play
    > eat bun
      (picking up the bun first) [taking-implicit]
      You make a meal of the bun. [eating-eaten]
      = bun: out of play; coin: in player"
  `);
});

test('a drink is used up, and a fixed one runs dry', () => {
  const text = story(thing('tea', 'drinkable', 'servings 2'), thing('well', 'drinkable, scenery'), thing('cup'));
  expect(transcript(text, 'drink cup. drink tea. drink tea. drink well. drink well')).toMatchInlineSnapshot(`
    "> drink cup
      refusal: The cup is not for drinking. [drinking-not-drinkable]
    > drink tea
      (picking up the tea first) [taking-implicit]
      You have a mouthful of the tea. [drinking-drunk-some]
      = tea: in player
    > drink tea
      You swallow the tea. [drinking-drunk]
      = tea: out of play
    > drink well
      You swallow the well. [drinking-drunk]
    > drink well
      refusal: Not a drop is left. [drinking-already-consumed]"
  `);
});

test('in Chord 3.3 the empty cup stays in hand', () => {
  const text = oldStory(thing('tea', 'drinkable'));
  expect(transcript(text, 'drink tea. drink tea')).toMatchInlineSnapshot(`
    "> drink tea
      (picking up the tea first) [taking-implicit]
      You swallow the tea. [drinking-drunk]
      = tea: in player
    > drink tea
      refusal: Not a drop is left. [drinking-already-consumed]"
  `);
});

test('attacking breaks what is breakable, and nothing else', () => {
  const text = story(
    thing('vase', 'breakable'),
    thing('pot', 'breakable, starts broken'),
    thing('wall', 'scenery'),
    thing('club', '', block('after the player attacking', 'phrase say-thud')),
    person('Bo'),
  );
  expect(transcript(text, 'hit me. hit Bo. hit pot. hit vase with wall. hit vase with club. hit vase'))
    .toMatchInlineSnapshot(`
    "> hit me
      refusal: You think better of hurting yourself. [attacking-self]
    > hit Bo
      Force will get you nowhere here. [attacking-violence-not-the-answer]
    > hit pot
      Your blow leaves no mark on the pot. [attacking-attack-ineffective]
    > hit vase with wall
      refusal: The wall stays firmly put. [taking-fixed-in-place]
    > hit vase with club
      (picking up the club first) [taking-implicit]
      The vase comes apart. [attacking-target-broke]
      Thud.
      = club: in player
    > hit vase
      Your blow leaves no mark on the vase. [attacking-attack-ineffective]"
  `);
});

test('a fight wears health down, and the fallen drop what they carry', () => {
  const text = story(
    header('use combat'),
    ida(),
    person('Rex', 'combatant with health 5 and skill 0 and armor 1', 'carries the bone'),
    thing('bone', '', UNPLACED),
    thing('axe', 'weapon with damage 2 and skill-bonus 90'),
  );
  expect(transcript(text, 'hit Rex with axe. hit Rex. hit Rex. hit Rex')).toMatchInlineSnapshot(`
    "> hit Rex with axe
      (picking up the axe first) [taking-implicit]
      Your blow goes wide of Rex. [attacking-combat-attack-missed]
      = axe: in player
    > hit Rex
      Your blow catches Rex (2 damage). [attacking-combat-attack-hit]
    > hit Rex
      Your blow catches Rex (2 damage). [attacking-combat-attack-hit]
    > hit Rex
      Rex falls dead. [attacking-combat-attack-killed]
      = bone: in Hall"
  `);
});

test('a blow does at least one damage, and some keep what they carry', () => {
  const text = story(
    header('use combat'),
    person('Rex', 'combatant with max-health 2 and skill 0 and armor 5 and drops-inventory false', 'carries the bone'),
    thing('bone', '', UNPLACED),
  );
  expect(transcript(text, 'hit Rex. hit Rex. hit Rex')).toMatchInlineSnapshot(`
    "> hit Rex
      Your blow goes wide of Rex. [attacking-combat-attack-missed]
    > hit Rex
      Your blow catches Rex (1 damage). [attacking-combat-attack-hit]
    > hit Rex
      Rex falls dead. [attacking-combat-attack-killed]"
  `);
});

test.each([
  [30, 0, 80],
  [30, 30, 50],
  [30, 60, 20],
  [30, 500, 10],
  [500, 0, 90],
])('with skill %i against %i, about %i in 100 blows land', (own, other, percent) => {
  const fighter = ida(`combatant with skill ${own}`);
  const text = story(header('use combat'), fighter, person('Rex', `combatant with health 9999 and skill ${other}`));
  const hits = play(text, 'hit Rex. '.repeat(400)).said.filter((said) => said.includes('1 damage'));
  expect(Math.abs(hits.length / 4 - percent)).toBeLessThan(6);
});
