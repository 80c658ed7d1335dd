import { expect, test } from 'vitest';
import { finished } from '../../engine/causes/reach/reach';
import { Hints } from '../../engine/hints/hints';
import { situationOf } from '../../engine/hints/position';
import { loadGame } from '../../engine/runtime/load';
import { here } from '../../engine/runtime/scope';
import { resume } from '../../src/player/resume';
import { compileValid } from '../support/stories';
import { block, room, story, thing } from '../support/tiny-stories';

const pantry = (way = 'north') =>
  story(
    room('Hall', `${way} to the Yard`, 'west to the Gate while the player has the cake'),
    room('Yard'),
    room('Gate', block('after the player entering', 'win')),
    thing('cake', 'edible'),
  );

/** Each visit opens the page and carries on from what the last one stored. */
function browser() {
  const stored: any = {};
  const visit = (commands: string[], text = pantry()) => {
    const playthrough = resume(loadGame(compileValid(text).program), {
      seed: 5,
      hasHints: true,
      from: stored.place,
      earlier: stored.recording && JSON.parse(stored.recording),
      saves: { read: () => stored.save, write: (save) => void (stored.save = save) },
      onPlace: (place, recording) => Object.assign(stored, { place, recording: JSON.stringify(recording) }),
    });
    for (const command of commands) playthrough.send(command);
    return { ...playthrough, room: here(playthrough.session.world).name };
  };
  return { stored, visit };
}

test('after Continue, a hint offers the last turn from which the game could be won', () => {
  const { visit } = browser();
  visit(['take cake', 'hint', 'eat cake']);
  visit(['north']);
  const { session, entries, isHinted, recording } = visit([]);
  expect(finished(new Hints(session.world.game).next(situationOf(session))).offer?.input).toBe('undo 2');
  expect([isHinted, entries.some(({ hint }) => hint), recording.commands.length]).toEqual([true, false, 4]);
});

test('the replay stores nothing, and later saves are stored', () => {
  const { stored, visit } = browser();
  visit(['save', 'north', 'restore', 'north']);
  stored.save = 'another tab’s';
  const before = { ...stored };
  expect(visit([]).session.undoMarks).toHaveLength(3);
  expect(stored).toEqual(before);
  visit(['save', 'south']);
  expect(visit(['restore']).room).toBe('Yard');
});

test('the place counts where the commands no longer lead to it', () => {
  const { visit } = browser();
  visit(['north']);
  const { room, session } = visit([], pantry('east'));
  expect([room, session.undoMarks]).toEqual(['Yard', []]);
});

test('a game that was quit goes on', () => {
  const { visit } = browser();
  visit(['north', 'quit']);
  expect(visit(['south']).room).toBe('Hall');
});
