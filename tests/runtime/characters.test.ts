import { expect, test } from 'vitest';
import { play } from '../support/stories';
import {
  block,
  door,
  header,
  oldStory,
  person,
  room,
  story,
  thing,
  under,
  UNPLACED,
  verb,
  ida,
} from '../support/tiny-stories';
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

const behindDoor = (...more: string[]) => [
  room('Hall', 'north to the Yard through the gate'),
  room('Yard'),
  door('gate'),
  ...more,
];

test('in Chord 4 a shut door stops a patrol, which walks on once it is open', () => {
  const text = story(...behindDoor(person('Bo', 'patrol with route [the Yard, the Hall]')));
  expect(play(text, 'z. z').things.Bo!.in).toBe('Hall');
  expect(play(text, 'z. z. open gate').things.Bo!.in).toBe('Yard');
});

test('in Chord 3.3 a patrol passes a shut door, as in Sharpee', () => {
  const text = oldStory(...behindDoor(person('Bo', 'patrol with route [the Yard]')));
  expect(play(text, 'z').things.Bo!.in).toBe('Yard');
});

test('a rule about someone’s going can refuse their patrol', () => {
  const text = story(
    room('Hall', 'north to the Yard', block('on Bo going', 'refuse say-stay')),
    room('Yard'),
    person('Bo', 'patrol with route [the Yard]'),
  );
  expect(play(text, 'z').things.Bo!.in).toBe('Hall');
});

test('a follower that a door stops is not said to follow', () => {
  const slam = block('after Ida entering', 'change the gate to closed');
  const text = story(
    room('Hall', 'north to the Yard through the gate'),
    room('Yard', slam),
    door('gate', 'openable, starts open'),
    person('Bo', 'follower'),
  );
  expect(play(text, 'north').things.Bo!.in).toBe('Hall');
  expect(transcript(text, 'north')).not.toContain('behind you');
});

test('someone else’s hiding does not hide the player', () => {
  const text = story(thing('hedge', 'hiding-spot'), person('Bo'), verb('signal', 'Bo hides behind the hedge'));
  expect(transcript(text, 'signal. unhide')).toContain('You are in plain view already.');
});

test('someone else’s meal does not feed the player', () => {
  const text = story(
    header(under('use hunger', 'grows 1 each turn', 'fatal at 3')),
    thing('bun', 'edible'),
    person('Bo'),
    verb('signal', 'Bo eats the bun'),
  );
  const { ending, things } = play(text, 'z. signal. z');
  expect([things.bun!.in, ending]).toEqual([null, 'death']);
});
