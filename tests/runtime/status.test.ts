import { expect, test } from 'vitest';
import { describeSlot } from '../../engine/runtime/status';
import { play } from '../support/stories';
import { define, region, room, story, thing, under, verb } from '../support/tiny-stories';

test('the designer is shown what a turn changed, from its first value to its last', () => {
  const text = story(
    define('trait pet', under('data', 'title: name')),
    'define counter coins starts 3',
    thing('cat', 'pet'),
    thing('box', 'openable'),
    thing('cup'),
    verb(
      'stir',
      'raise coins by 1',
      'raise coins by 1',
      'change the box to open',
      'remove the cup',
      `set the cat's title to "Sir"`,
    ),
  );
  const { session } = play(text, 'take cat');
  const { world } = session;
  const before = world.journal.length;
  session.send('stir');
  const changes = [...world.changesSince(before)].map(([slot, was]) => {
    const { name } = world.game.slots.describe(slot);
    return `${name}: ${describeSlot(world, slot, was)} → ${describeSlot(world, slot, world.get(slot))}`;
  });
  expect(changes.sort()).toMatchInlineSnapshot(`
    [
      "box.open: no → yes",
      "cat.field title: unset → Sir",
      "cup.place: Hall → nowhere",
      "story.counter coins: 3 → 5",
      "turn: 1 → 2",
    ]
  `);
});

test('things start as the story says, rooms have no place, and regions are not listed', () => {
  const text = story(
    region('Fen'),
    room('Hall', 'in the Fen'),
    thing('fan', 'switchable, starts on'),
    thing('wick', 'flammable, starts lit'),
    thing('vase', 'breakable, starts broken'),
    verb('query', 'phrase say-both when the wick is lit and the vase is broken'),
  );
  const { things, last } = play(text, 'query');
  expect(last).toBe('Both.');
  expect(things).toEqual({
    Hall: { is: [] },
    fan: { in: 'Hall', is: ['on'] },
    wick: { in: 'Hall', is: [] },
    vase: { in: 'Hall', is: [] },
  });
});
