import { expect, test } from 'vitest';
import { type Cause, Causes } from '../../engine/causes/causes';
import { equals, heldBy, inRange } from '../../engine/causes/facts';
import { loadGame } from '../../engine/runtime/load';
import { compileValid } from '../support/stories';
import { block, door, header, room, story, thing, UNPLACED, verb } from '../support/tiny-stories';

const { program, model, sources } = compileValid(
  story(
    header('use scoring', 'score bold worth 5'),
    'define counter rings',
    room('Hall', 'north to the Yard through the gate', 'north is blocked while rings is less than 2: say-wait'),
    room('Yard', block('after the player entering', 'award bold when the coin is in the box')),
    door('gate', 'openable, lockable with the key'),
    thing('key', '', UNPLACED),
    thing('coin'),
    thing('box', 'a container, scenery'),
    verb('ring', 'raise rings by 1', 'move the key to the box'),
  ),
);
const causes = new Causes(loadGame(program));
const { things, story: globals, earned } = causes.game;
const named = (name: string) => things.find((found) => found.name === name)!;
const rings = globals.counters.get('rings')!.slot;

function label(cause: Cause) {
  if (cause.kind === 'stock') {
    const { action, noun, second, direction } = cause.ground.command;
    return [action, direction, things[noun!]?.name, things[second!]?.name].filter(Boolean).join(' ');
  }
  const { file, start, end } = model.sites[cause.site]!.head;
  return sources.files.get(file)!.slice(start, end);
}
const labels = (found: Cause[]) => [...new Set(found.map(label))];

test('a flag is made by the stock actions that set it, with the key that they need', () => {
  const { locked } = named('gate');
  expect(labels(causes.makersOf(equals(locked, 0)))).toEqual(['unlocking gate key']);
  expect(labels(causes.makersOf(equals(locked, 1)))).toEqual(['locking gate key']);
  expect(labels(causes.needersOf(heldBy(named('key'), named('Ida'))))).toContain('unlocking gate key');
});

test('a place is made by statements and by every action that could put the thing there', () => {
  expect(labels(causes.makersOf(heldBy(named('key'), named('box'))))).toEqual([
    'move the key to the box',
    'inserting key box',
    'putting key box',
    'throwing key box',
  ]);
  expect(causes.makersOf(heldBy(named('box'), named('Ida')))).toEqual([]);
});

test('a counter’s range is needed by the way that it unblocks', () => {
  expect(labels(causes.makersOf(inRange(rings, 2, Infinity)))).toEqual(['raise rings by 1']);
  expect(labels(causes.needersOf(inRange(rings, 0, 1)))).toEqual(['going north']);
});

test('a score is made by its award, which needs what its condition asks', () => {
  const award = 'award bold when the coin is in the box';
  expect(labels(causes.makersOf(equals(earned[0]!, 1)))).toEqual([award]);
  expect(labels(causes.needersOf(heldBy(named('coin'), named('box'))))).toEqual([award]);
});
