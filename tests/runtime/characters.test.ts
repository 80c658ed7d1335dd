import { expect, test } from 'vitest';
import { play } from '../support/stories';
import { block, header, ida, person, room, story, thing, under, UNPLACED, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const ROOMS = [room('Hall', 'north to the Yard'), room('Yard', 'north to the Barn'), room('Barn', 'east to the Hall')];
const ROUTE = 'patrol with route [the Hall, the Yard, the Barn]';

/** The first letter of Bo’s room after each turn. */
function trail(terms: string, turns: number, seed = 1) {
  const text = story(...ROOMS, person('Bo', terms));
  return Array.from({ length: turns }, (_, at) => play(text, 'z. '.repeat(at + 1), seed).things.Bo!.in![0]).join('');
}

test.each([
  [ROUTE, 'HYYBBHHY'],
  [`${ROUTE} and loop false`, 'HYYBBYYH'],
  [`${ROUTE} and wait-turns 1`, 'HHYYYBBB'],
  [`${ROUTE} and can-move false`, 'HHHHHHHH'],
  [`${ROUTE} and forbidden-rooms [the Yard]`, 'HHBBHHHB'],
  ['wanderer with move-chance 100 and allowed-rooms [the Hall, the Barn]', 'BHBHBHBH'],
  ['wanderer with move-chance 0', 'HHHHHHHH'],
  ['passive', 'HHHHHHHH'],
])('%s', (terms, expected) => expect(trail(terms, 8)).toBe(expected));

test('a wanderer moves about three turns in ten', () => {
  const moves = play(story(...ROOMS, person('Bo', 'wanderer')), 'z. '.repeat(400))
    .turns.flat()
    .filter(({ kind }) => kind === 'move');
  expect(Math.abs(moves.length - 120)).toBeLessThan(25);
});

test('a patrol may be announced, and sets off the rules of rooms', () => {
  const text = story(
    room('Hall', 'north to the Yard', block('after Bo entering', 'phrase say-creak')),
    room('Yard'),
    person('Bo', 'patrol with route [the Yard, the Hall] and announces-movement true'),
    person('Cy', 'patrol with route [the Yard, the Hall]'),
    person(
      'Di',
      'patrol with route [the Yard, the Hall] and announces-movement true',
      under('phrase exited:', 'Di slips off.'),
      under('phrase entered:', 'Di is back.'),
    ),
  );
  expect(transcript(text, 'z. z. z')).toMatchInlineSnapshot(`
    "> z
      You let a moment go by. [waiting-time-passes]
      Bo heads north. [npc-leaves]
      Di slips off.
      = Bo: in Yard; Cy: in Yard; Di: in Yard
    > z
      You let a moment go by. [waiting-time-passes]
    > z
      You let a moment go by. [waiting-time-passes]
      Bo comes in from the north. [npc-enters]
      Creak.
      Di is back.
      = Bo: in Hall; Cy: in Hall; Di: in Hall"
  `);
});

test('a wanderer is announced only as it arrives', () => {
  const text = story(room('Hall', 'north to the Yard'), room('Yard'), person('Bo', 'wanderer with move-chance 100'));
  expect(transcript(text, 'z. z')).toMatchInlineSnapshot(`
    "> z
      You let a moment go by. [waiting-time-passes]
      = Bo: in Yard
    > z
      You let a moment go by. [waiting-time-passes]
      Bo comes in from the north. [npc-enters]
      = Bo: in Hall"
  `);
});

test('a follower comes along from the next room only', () => {
  const text = story(
    room('Hall', 'north to the Yard'),
    room('Yard', 'north to the Barn'),
    room('Barn'),
    person('Bo', 'follower'),
    person('Cy', 'follower with forbidden-rooms [the Barn]'),
    person('Di', 'follower', UNPLACED),
    verb('warp', 'move the player to the Hall'),
  );
  expect(transcript(text, 'z. north. north. warp')).toMatchInlineSnapshot(`
    "> z
      You let a moment go by. [waiting-time-passes]
    > north
      heading: Yard
      Bo comes along behind you. [npc-follows]
      Cy comes along behind you. [npc-follows]
      = room: Yard; Bo: in Yard; Cy: in Yard
    > north
      heading: Barn
      Bo comes along behind you. [npc-follows]
      = room: Barn; Bo: in Barn
    > warp
      heading: Hall
      Cy comes along behind you. [npc-follows]
      = room: Hall; Cy: in Hall"
  `);
});

test('a guard is noticed on the way in, and a hostile one fights to the death', () => {
  const text = story(
    header('use combat'),
    ...ROOMS,
    ida('combatant with health 5 and skill 0', 'carries the cup'),
    thing('cup', '', UNPLACED),
    person('Bo', 'guard', 'in the Yard'),
    person('Rex', 'guard, combatant with hostile true and skill 90 and base-damage 3', 'in the Barn'),
  );
  expect(transcript(text, 'north. z. north. z. z')).toMatchInlineSnapshot(`
    "> north
      heading: Yard
      You notice Bo. [looking-contents-list]
      Bo stands in your way. [npc-blocks]
      = room: Yard
    > z
      You let a moment go by. [waiting-time-passes]
    > north
      heading: Barn
      You notice Rex. [looking-contents-list]
      Rex stands in your way. [npc-blocks]
      Rex strikes at you, and the blow goes wide. [npc-misses]
      = room: Barn
    > z
      You let a moment go by. [waiting-time-passes]
      Rex lands a blow on you (3 damage). [npc-hits]
    > z
      You let a moment go by. [waiting-time-passes]
      Rex lands a blow on you (3 damage). [npc-hits]
      ending: That blow was the last that you will feel. [attacking-combat-player-died]
      = ending: death"
  `);
});

test('a fallen guard fights no more', () => {
  const text = story(
    header('use combat'),
    ida('combatant with skill 200'),
    person('Rex', 'guard, combatant with hostile true and health 1'),
  );
  expect(transcript(text, 'z. hit Rex. z')).toMatchInlineSnapshot(`
    "> z
      You let a moment go by. [waiting-time-passes]
      Rex strikes at you, and the blow goes wide. [npc-misses]
    > hit Rex
      Rex falls dead. [attacking-combat-attack-killed]
    > z
      You let a moment go by. [waiting-time-passes]"
  `);
});
