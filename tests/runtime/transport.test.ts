import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { play } from '../support/stories';
import { transcript } from '../support/transcript';
import { VOYAGES } from '../support/voyages';

test.each(Object.entries(VOYAGES))('the story of the %s has no problems', (_, text) => {
  expect(compile(text).diagnostics.filter(({ severity }) => severity !== 'hint')).toEqual([]);
});

test('a line vehicle is wherever its first true row says', () => {
  expect(transcript(VOYAGES.hoist, 'take weight. enter hoist. drop weight. take weight')).toMatchInlineSnapshot(`
    "> take weight
      You pick up the weight. [taking-taken]
      = weight: in player
    > enter hoist
      You settle inside the hoist. [entering-entered]
    > drop weight
      You leave the weight in the hoist. [dropping-dropped-in]
      The hoist comes to the Loft. [going-vehicle-arrived]
      = room: Loft; weight: in hoist; hoist: in Loft
    > take weight
      You pick up the weight. [taking-taken]
      The hoist comes to the Hall. [going-vehicle-arrived]
      = room: Hall; weight: in player; hoist: in Hall"
  `);
});

test('a started vehicle keeps its pace, and stops at the end of its line', () => {
  expect(transcript(VOYAGES.tram, 'enter tram. wait. wait. wait. wait. exit. wave')).toMatchInlineSnapshot(`
    "> enter tram
      You settle inside the tram. [entering-entered]
    > wait
      You let a moment go by. [waiting-time-passes]
      The tram comes to the Halt. [going-vehicle-arrived]
      = room: Halt; tram: in Halt
    > wait
      You let a moment go by. [waiting-time-passes]
    > wait
      You let a moment go by. [waiting-time-passes]
      The tram comes to the Terminus. [going-vehicle-arrived]
      = room: Terminus; tram: in Terminus
    > wait
      You let a moment go by. [waiting-time-passes]
    > exit
      You leave the tram. [exiting-exited]
    > wave
      You raise a hand. [waving-waved-hands]
      = ending: win"
  `);
});

test('in flight a vehicle is nowhere', () => {
  const commands = 'set course for peak. enter balloon. set course for hall. set course for peak. look. exit. wave';
  expect(transcript(VOYAGES.balloon, commands)).toMatchInlineSnapshot(`
    "> set course for peak
      refusal: You are aboard nothing that could take you there. [setting-course-not-in-vehicle]
    > enter balloon
      You settle inside the balloon. [entering-entered]
    > set course for hall
      refusal: That is where you are. [setting-course-already-there]
    > set course for peak
      The balloon sets off. [setting-course-course-set]
      = room: balloon; balloon: out of play
    > look
      heading: Balloon
      description: Wicker and silk.
    > exit
      refusal: There is nowhere to get out to. [exiting-nowhere-to-go]
      The balloon comes to the Peak. [going-vehicle-arrived]
      = room: Peak; balloon: in Peak
    > wave
      You raise a hand. [waving-waved-hands]
      = ending: win"
  `);
});

test('a compass vehicle keeps its heading, and enters only rooms that admit it', () => {
  expect(transcript(VOYAGES.cart, 'get on cart. north. east. wait. wait. wave')).toMatchInlineSnapshot(`
    "> get on cart
      You settle on the cart. [entering-entered-on]
    > north
      You point the cart north. [steering-steered]
      The cart slows, and stands still. [going-vehicle-stopped]
    > east
      You point the cart east. [steering-steered]
      The cart comes to the Ford. [going-vehicle-arrived]
      = room: Ford; cart: in Ford
    > wait
      You let a moment go by. [waiting-time-passes]
      The cart comes to the Market. [going-vehicle-arrived]
      = room: Market; cart: in Market
    > wait
      You let a moment go by. [waiting-time-passes]
      The cart slows, and stands still. [going-vehicle-stopped]
    > wave
      You raise a hand. [waving-waved-hands]
      = ending: win"
  `);
});

test('an exit to outside leads to wherever the vehicle is', () => {
  expect(transcript(VOYAGES.barge, 'enter barge. touch tiller. west. west. wave')).toMatchInlineSnapshot(`
    "> enter barge
      You go aboard the barge. [entering-boarded]
      heading: Cabin
      = room: Cabin
    > touch tiller
      The tiller does not give at all. [touching-immovable-object]
    > west
      refusal: You would have to wait for the barge to stop. [going-vehicle-under-way]
      The barge comes to the Lock. [going-vehicle-arrived]
      = barge: in Lock
    > west
      heading: Lock
      You notice a barge. [looking-contents-list]
      = room: Lock
    > wave
      You raise a hand. [waving-waved-hands]
      = ending: win"
  `);
});

test('an expanse is crossed by heading, by cell and by landmark, and tells what is in sight', () => {
  const commands =
    'enter launch. north. wait. wait. look. set course for 2, 2. wait. take cork. set course for isle. wait. wait. exit';
  expect(transcript(VOYAGES.launch, commands)).toMatchInlineSnapshot(`
    "> enter launch
      You settle inside the launch. [entering-entered]
    > north
      You point the launch north. [steering-steered]
      = room: Lake; launch: in Lake
    > wait
      You let a moment go by. [waiting-time-passes]
    > wait
      You let a moment go by. [waiting-time-passes]
      refusal: Reeds.
    > look
      heading: Lake (in the launch)
      description: Grey water.
      The Hall lies close by, to the south. [expanse-sighting]
      The cork lies in the distance, to the southeast. [expanse-sighting]
      The Isle lies on the horizon, to the east. [expanse-sighting]
    > set course for 2, 2
      The launch sets off. [setting-course-course-set]
    > wait
      You let a moment go by. [waiting-time-passes]
      The launch draws up beside the cork. [going-vehicle-alongside]
    > take cork
      You pick up the cork. [taking-taken]
      = cork: in player
    > set course for isle
      The launch sets off. [setting-course-course-set]
    > wait
      You let a moment go by. [waiting-time-passes]
    > wait
      You let a moment go by. [waiting-time-passes]
      The launch comes to the Isle. [going-vehicle-arrived]
      = room: Isle; launch: in Isle
    > exit
      You leave the launch. [exiting-exited]"
  `);
});

test('the wind and the sails set the pace', () => {
  const commands = 'enter yawl. steer west. make sail. wait. steer east. look. wait. wait. wait. wait. exit';
  expect(transcript(VOYAGES.yawl, commands)).toMatchInlineSnapshot(`
    "> enter yawl
      You settle inside the yawl. [entering-entered]
    > steer west
      refusal: There is no going further that way. [steering-expanse-edge]
    > make sail
      You let out more canvas. [steering-sail-made]
    > wait
      You let a moment go by. [waiting-time-passes]
    > steer east
      You point the yawl east. [steering-steered]
      = room: Lake; yawl: in Lake
    > look
      heading: Lake (in the yawl)
      description: Grey water.
      The Hall lies close by, to the west. [expanse-sighting]
      The Isle lies in the distance, to the east. [expanse-sighting]
    > wait
      You let a moment go by. [waiting-time-passes]
    > wait
      You let a moment go by. [waiting-time-passes]
      Land ho.
    > wait
      You let a moment go by. [waiting-time-passes]
      The yawl comes to the Isle. [going-vehicle-arrived]
      = room: Isle; yawl: in Isle
    > wait
      You let a moment go by. [waiting-time-passes]
    > exit
      You leave the yawl. [exiting-exited]"
  `);
});

test('a thing is pushed along its routes only, and the player goes with it', () => {
  expect(transcript(VOYAGES.crate, 'push crate north. push crate east. push crate west. wave')).toMatchInlineSnapshot(`
    "> push crate north
      refusal: The crate stays firmly put. [pushing-wont-budge]
    > push crate east
      You slide the crate east. [pushing-pushed-direction]
      heading: Store
      = room: Store; crate: in Store
    > push crate west
      refusal: The crate stays firmly put. [pushing-wont-budge]
    > wave
      You raise a hand. [waving-waved-hands]
      = ending: win"
  `);
});

test('a line of a vehicle that is not understood is a warning that gives the choices', () => {
  const { program, diagnostics } = compile(VOYAGES.cart.replace('carries: on', 'carries: under'));
  expect([program !== undefined, diagnostics[0]]).toMatchObject([
    true,
    { severity: 'warning', message: expect.stringContaining('“in” or “on”') },
  ]);
});

test('an order that is repeated does not hold a slow vehicle back', () => {
  expect(play(VOYAGES.cart.replace('pace: 1 turn', 'pace: 2 turns'), 'get on cart. east. east').room).toBe('Ford');
  const nagged = VOYAGES.tram.replaceAll('after the player entering', 'on every turn').replace('end after', 'end on');
  expect(play(nagged, 'enter tram. wait').room).toBe('Halt');
});

test('a vehicle passes someone who is out on the expanse', () => {
  const text = `${VOYAGES.launch}\ncreate Bo\n  a person, proper\n  in the Lake at 2, 1\n`;
  expect(play(text, 'enter launch. east. wait. wait. wait. wait').room).toBe('Isle');
});

test('a stop that is named twice is warned of', () => {
  const { diagnostics } = compile(VOYAGES.tram.replace('the Halt, the Terminus', 'the Halt, the Terminus, the Hall'));
  expect(diagnostics.map(({ message }) => message)).toContainEqual(expect.stringContaining('a stop twice'));
});

test('a heading with no sail set says why nothing moves, and sails are set in everyday words', () => {
  expect(transcript(VOYAGES.yawl, 'enter yawl. east. hoist the sails. lower sail. set sail')).toMatchInlineSnapshot(`
    "> enter yawl
      You settle inside the yawl. [entering-entered]
    > east
      You point the yawl east. [steering-steered]
      The yawl will make no way until you MAKE SAIL. [steering-no-sail]
      = room: Lake; yawl: in Lake
    > hoist the sails
      You let out more canvas. [steering-sail-made]
    > lower sail
      You bundle the sails away. [steering-sails-furled]
    > set sail
      You let out more canvas. [steering-sail-made]"
  `);
});

test('a cart takes no heading up or down where no way leads', () => {
  expect(transcript(VOYAGES.cart, 'get on cart. up')).toContain('The cart cannot head that way.');
});

test('in flight a direction has to wait', () => {
  expect(transcript(VOYAGES.balloon, 'enter balloon. set course for peak. north')).toContain(
    'wait for the balloon to stop',
  );
});
