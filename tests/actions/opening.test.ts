import { expect, test } from 'vitest';
import { block, door, ida, room, story, thing, UNPLACED } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('opening shows what is inside, and closing hides it', () => {
  const text = story(
    thing('box', 'a container, openable'),
    thing('pin', '', 'in the box'),
    thing('tin', 'a container, openable'),
    thing('fan', 'openable'),
    thing('cup'),
  );
  expect(
    transcript(
      text,
      'open cup. close cup. close box. take pin. open box. open box. close box. take pin. open tin. open fan',
    ),
  ).toMatchInlineSnapshot(`
    "> open cup
      refusal: The cup does not open. [opening-not-openable]
    > close cup
      refusal: The cup does not close. [closing-not-closable]
    > close box
      refusal: The box is shut already. [closing-already-closed]
    > take pin (no turn)
      refusal: You can see no “pin” here.
    > open box
      The box is now open. [opening-opened]
      Inside the box you find a pin. [opening-revealing]
      = box: in Hall, open
    > open box
      refusal: The box is open already. [opening-already-open]
    > close box
      You shut the box. [closing-closed]
      = box: in Hall
    > take pin (no turn)
      refusal: You can see no “pin” here.
    > open tin
      You open the tin and find nothing inside. [opening-its-empty]
      = tin: in Hall, open
    > open fan
      The fan is now open. [opening-opened]
      = fan: in Hall, open"
  `);
});

test('a lid that needs a tool takes the right one, named or not', () => {
  const text = story(
    thing('tin', 'a container, openable with the knife'),
    thing('knife', '', block('after the player opening', 'phrase say-snick')),
    thing('spoon'),
  );
  expect(
    transcript(
      text,
      'open tin. open tin with knife. take spoon. open tin with spoon. take knife. open tin with spoon. open tin with knife. close tin. open tin',
    ),
  ).toMatchInlineSnapshot(`
    "> open tin
      refusal: Bare hands won't open the tin. [opening-no-tool]
    > open tin with knife
      refusal: You would have to pick up the knife first. [opening-tool-not-held]
    > take spoon
      You pick up the spoon. [taking-taken]
      = spoon: in player
    > open tin with spoon
      refusal: The spoon is no use for opening the tin. [opening-wrong-tool]
    > take knife
      You pick up the knife. [taking-taken]
      = knife: in player
    > open tin with spoon
      refusal: The spoon is no use for opening the tin. [opening-wrong-tool]
    > open tin with knife
      You open the tin and find nothing inside. [opening-its-empty]
      Snick.
      = tin: in Hall, open
    > close tin
      You shut the tin. [closing-closed]
      = tin: in Hall
    > open tin
      You open the tin and find nothing inside. [opening-its-empty]
      = tin: in Hall, open"
  `);
});

test('a tool in an open bag will do, but not one that is shut away', () => {
  const text = story(
    ida('carries the bag'),
    thing('bag', 'a container, openable', UNPLACED),
    thing('knife', '', 'in the bag'),
    thing('tin', 'a container, openable with the knife'),
  );
  expect(transcript(text, 'open tin. open bag. open tin')).toMatchInlineSnapshot(`
    "> open tin
      refusal: Bare hands won't open the tin. [opening-no-tool]
    > open bag
      The bag is now open. [opening-opened]
      Inside the bag you find a knife. [opening-revealing]
      = bag: in player, open
    > open tin
      You open the tin and find nothing inside. [opening-its-empty]
      = tin: in Hall, open"
  `);
});

test('only its own key, in hand, unlocks a lock', () => {
  const text = story(
    thing('safe', 'a container, openable, lockable with the key, starts locked'),
    thing('key', '', block('after the player unlocking', 'phrase say-click')),
    thing('pin'),
  );
  expect(
    transcript(
      text,
      'open safe. unlock pin. unlock safe. unlock safe with key. take all but safe. unlock safe with pin. unlock safe with key. unlock safe with key. open safe',
    ),
  ).toMatchInlineSnapshot(`
    "> open safe
      refusal: You try the safe: locked. [opening-locked]
    > unlock pin
      refusal: The pin has no lock. [unlocking-not-lockable]
    > unlock safe
      refusal: Say which key to unlock the safe with. [unlocking-no-key]
    > unlock safe with key
      refusal: You would have to pick up the key first. [unlocking-key-not-held]
    > take all but safe
      Key: picked up. [taking-taken-multi]
      Pin: picked up. [taking-taken-multi]
      = key: in player; pin: in player
    > unlock safe with pin
      refusal: The pin won't turn in that lock. [unlocking-wrong-key]
    > unlock safe with key
      You turn the key, and the safe is unlocked. [unlocking-unlocked-with]
      Click.
      = safe: in Hall
    > unlock safe with key
      refusal: The safe is not locked. [unlocking-already-unlocked]
    > open safe
      You open the safe and find nothing inside. [opening-its-empty]
      = safe: in Hall, open"
  `);
});

test('only its own key, in hand, locks a closed lock', () => {
  const text = story(
    thing('safe', 'a container, openable, lockable with the key, starts open'),
    thing('key', '', block('after the player locking', 'phrase say-click')),
    thing('pin'),
  );
  expect(
    transcript(
      text,
      'lock pin. lock safe with key. close safe. lock safe. lock safe with key. take key and pin. lock safe with pin. lock safe with key. lock safe with key',
    ),
  ).toMatchInlineSnapshot(`
    "> lock pin
      refusal: The pin has no lock. [locking-not-lockable]
    > lock safe with key
      refusal: You would have to shut the safe first. [locking-not-closed]
    > close safe
      You shut the safe. [closing-closed]
      = safe: in Hall
    > lock safe
      refusal: Say which key to lock the safe with. [locking-no-key]
    > lock safe with key
      refusal: You would have to pick up the key first. [locking-key-not-held]
    > take key and pin
      Key: picked up. [taking-taken-multi]
      Pin: picked up. [taking-taken-multi]
      = key: in player; pin: in player
    > lock safe with pin
      refusal: The pin won't turn in that lock. [locking-wrong-key]
    > lock safe with key
      You turn the key, and the safe is locked. [locking-locked-with]
      Click.
      = safe: in Hall, locked
    > lock safe with key
      refusal: The safe is locked already. [locking-already-locked]"
  `);
});

test('a lock with no key turns by hand, and may open its lid', () => {
  const text = story(thing('box', 'a container, openable, lockable', 'opens when unlocked'));
  expect(transcript(text, 'lock box. unlock box')).toMatchInlineSnapshot(`
    "> lock box
      The box is now locked. [locking-locked]
      = box: in Hall, locked
    > unlock box
      The box is now unlocked. [unlocking-unlocked]
      = box: in Hall, open"
  `);
});

test('a door with a lock starts locked unless the story says otherwise', () => {
  const text = story(
    room(
      'Hall',
      'north to the Yard through the gate',
      'east to the Shed through the hatch',
      'west to the Loft through the flap',
    ),
    room('Yard'),
    room('Shed'),
    room('Loft'),
    door('gate', 'lockable'),
    door('hatch', 'lockable, starts unlocked'),
    door('flap', 'lockable, starts open'),
  );
  expect(transcript(text, 'north. east. west')).toMatchInlineSnapshot(`
    "> north
      refusal: You try the gate: locked. [going-door-locked]
    > east
      refusal: You would have to open the hatch first. [going-door-closed]
    > west
      heading: Loft
      = room: Loft"
  `);
});
