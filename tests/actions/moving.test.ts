import { expect, test } from 'vitest';
import { block, door, looks, region, room, story, thing, under } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('an exit leads both ways, unless it is one-way', () => {
  const text = story(
    room('Hall', 'north to the Yard', 'down to the Pit, one-way'),
    room('Yard', looks('Cobbles.')),
    room('Pit'),
  );
  expect(transcript(text, 'east. north. s. go down. up')).toMatchInlineSnapshot(`
    "> east
      refusal: There is no way through in that direction. [going-no-exit-that-way]
    > north
      heading: Yard
      description: Cobbles.
      = room: Yard
    > s
      heading: Hall
      = room: Hall
    > go down
      heading: Pit
      = room: Pit
    > up
      refusal: No way leads out of here. [going-no-exits]"
  `);
});

test('a door must be open, and is the same door from both sides', () => {
  const text = story(room('Hall', 'north to the Yard through the gate'), room('Yard'), door('gate'));
  expect(transcript(text, 'north. open gate. enter gate. close gate. south')).toMatchInlineSnapshot(`
    "> north
      refusal: You would have to open the gate first. [going-door-closed]
    > open gate
      The gate is now open. [opening-opened]
      = gate: open
    > enter gate
      heading: Yard
      = room: Yard
    > close gate
      You shut the gate. [closing-closed]
      = gate: shut
    > south
      refusal: You would have to open the gate first. [going-door-closed]"
  `);
});

test('a blocked way refuses while its condition holds, and its door has no say', () => {
  const text = story(
    room(
      'Hall',
      'north to the Yard through the gate',
      'north is blocked while the player has the pole: say-too-wide',
      'east is blocked: say-a-wall',
    ),
    room('Yard'),
    door(
      'gate',
      'openable, starts open',
      block('on the player going', 'refuse when the player has the pole: say-gate-rule'),
    ),
    thing('pole'),
  );
  expect(transcript(text, 'east. take pole. north. drop pole. north')).toMatchInlineSnapshot(`
    "> east
      refusal: A wall.
    > take pole
      You pick up the pole. [taking-taken]
      = pole: in player
    > north
      refusal: Too wide.
    > drop pole
      You set down the pole. [dropping-dropped]
      = pole: in Hall
    > north
      heading: Yard
      = room: Yard"
  `);
});

test('a deadly way kills before a blocked one refuses', () => {
  const text = story(
    room(
      'Hall',
      'north to the Yard',
      'north is blocked: say-a-fence',
      'north is deadly while the player has the rod: say-lightning',
    ),
    room('Yard'),
    thing('rod'),
  );
  expect(transcript(text, 'north. take rod. north')).toMatchInlineSnapshot(`
    "> north
      refusal: A fence.
    > take rod
      You pick up the rod. [taking-taken]
      = rod: in player
    > north
      ending: Lightning.
      = ending: death"
  `);
});

test('in a deadly room only looking and examining are safe', () => {
  const text = story(
    room('Hall', 'north to the Vault'),
    room('Vault', 'deadly: say-gas'),
    thing('urn', '', 'in the Vault'),
    thing('cup', '', 'in the Vault'),
  );
  expect(transcript(text, 'north. look. x urn. take all')).toMatchInlineSnapshot(`
    "> north
      heading: Vault
      You notice an urn and a cup. [looking-contents-list]
      = room: Vault
    > look
      heading: Vault
      You notice an urn and a cup. [looking-contents-list]
    > x urn
      Nothing about the urn catches your eye. [examining-default-description]
    > take all
      ending: Gas.
      = ending: death"
  `);
});

test('an exit or a passage exists only while its condition holds', () => {
  const text = story(
    room(
      'Hall',
      'north to the Yard while the player has the map',
      block(
        'passage to the Loft',
        under('grammar', 'shin up'),
        'while the player has the map',
        'blocked while the player has the anvil: say-too-heavy',
      ),
    ),
    room('Yard'),
    room('Loft', 'down to the Hall, one-way'),
    thing('map'),
    thing('anvil'),
  );
  expect(transcript(text, 'north. shin up. take all. shin up. drop anvil. shin up. shin up. down. north'))
    .toMatchInlineSnapshot(`
    "> north
      refusal: There is no way through in that direction. [going-no-exit-that-way]
    > shin up
      refusal: There is no way through in that direction. [going-no-exit-that-way]
    > take all
      Map: picked up. [taking-taken-multi]
      Anvil: picked up. [taking-taken-multi]
      = map: in player; anvil: in player
    > shin up
      refusal: Too heavy.
    > drop anvil
      You set down the anvil. [dropping-dropped]
      = anvil: in Hall
    > shin up
      heading: Loft
      = room: Loft
    > shin up (no turn)
      refusal: That cannot be done here.
    > down
      heading: Hall
      You notice an anvil. [looking-contents-list]
      = room: Hall
    > north
      heading: Yard
      = room: Yard"
  `);
});

test('“out” and “exit” mean each other where that makes sense', () => {
  const text = story(room('Hall', 'out to the Yard'), room('Yard'), thing('tub', 'a container, enterable'));
  expect(transcript(text, 'enter tub. north. out. exit tub. exit. exit')).toMatchInlineSnapshot(`
    "> enter tub
      You settle inside the tub. [entering-entered]
    > north
      refusal: You would have to get out first. [going-not-in-room]
    > out
      You leave the tub. [exiting-exited]
    > exit tub
      refusal: You would have to be in the tub first. [exiting-not-in-that]
    > exit
      heading: Yard
      = room: Yard
    > exit
      refusal: There is nothing to get out of. To leave this place, name a direction. [exiting-already-outside]"
  `);
});

test('rooms and regions hear of each crossing, the inner left first and the outer entered first', () => {
  const text = story(
    region(
      'Farm',
      'containing the Barn, the Field',
      block('after the player entering', 'phrase say-into-farm'),
      block('after the player leaving', 'phrase say-out-of-farm'),
    ),
    region(
      'Barn',
      'containing the Loft, the Stall',
      block('after the player entering', 'phrase say-into-barn'),
      block('after the player leaving', 'phrase say-out-of-barn'),
    ),
    room('Hall', 'north to the Loft', block('after the player leaving', 'phrase say-out-of-hall')),
    room('Loft', 'north to the Stall', block('after the player entering', 'phrase say-into-loft')),
    room('Stall', 'north to the Field'),
    room('Field'),
  );
  expect(transcript(text, 'n. n. n. s. s. s')).toMatchInlineSnapshot(`
    "> n
      heading: Loft
      Out of hall.
      Into loft.
      Into farm.
      Into barn.
      = room: Loft
    > n
      heading: Stall
      = room: Stall
    > n
      heading: Field
      Out of barn.
      = room: Field
    > s
      heading: Stall
      Into barn.
      = room: Stall
    > s
      heading: Loft
      Into loft.
      = room: Loft
    > s
      heading: Hall
      Out of barn.
      Out of farm.
      = room: Hall"
  `);
});
