import { expect, test } from 'vitest';
import { play } from '../support/stories';
import { action, person, story, thing, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const COLOURS = ['red', 'blue', 'green', 'pink', 'grey', 'teal', 'gold', 'jade', 'lime', 'plum', 'rust'];
const BALLS = story(...COLOURS.map((colour) => thing(`${colour} ball`)));

function heldAfter(text: string, commands: string) {
  const { things } = play(text, commands);
  return Object.keys(things).filter((name) => things[name]!.in === 'player');
}

test.each([
  ['first', 'red'],
  ['second', 'blue'],
  ['the third one', 'green'],
  ['fourth', 'pink'],
  ['fifth', 'grey'],
  ['11', 'rust'],
  ['the teal one', 'teal'],
])('“which ball?” is answered by “%s”', (answer, colour) =>
  expect(heldAfter(BALLS, `take ball. ${answer}`)).toEqual([`${colour} ball`]),
);

test('a missing noun may be answered by a name that needs another question', () => {
  expect(heldAfter(BALLS, 'take. ball. jade')).toEqual(['jade ball']);
});

test('one command may need two questions', () => {
  const text = story(
    thing('red ball'),
    thing('blue ball'),
    thing('tin box', 'a container'),
    thing('oak box', 'a container'),
  );
  expect(play(text, 'put ball in box. oak. blue').things['blue ball']!.in).toBe('oak box');
});

test.each(['Mr. Bo', 'Mrs. Bo', 'Ms. Bo', 'Dr. Bo', 'St. Bo', 'No. 9', 'J.B. Bo'])(
  'the stop in “%s” does not end the command',
  (name) => {
    const { commands } = play(story(person(name))).session.send(`x ${name}. wait`);
    expect(commands.map((command) => command.action)).toEqual(['examining', 'waiting']);
  },
);

test.each(['z.  z.', 'z;z', 'z then z', 'z, then z', 'z  and  then  z', 'z, and then z'])(
  '“%s” is two commands',
  (line) => expect(play(story()).session.send(line).commands).toHaveLength(2),
);

test('once the story is over, only undo, restore, restart and quit are heard', () => {
  const text = story(verb('jump', 'lose'));
  const isHeard = (command: string) => play(text, 'save. jump').session.send(command).commands.length > 0;
  expect(['undo', 'restore', 'restart', 'quit', 'save', 'score', 'wait'].filter(isHeard)).toEqual([
    'undo',
    'restore',
    'restart',
    'quit',
  ]);
});

test.each(['undo', 'restore', 'restart'])('play goes on after quitting and “%s”', (command) => {
  expect(play(story(thing('cup')), `z. save. quit. ${command}. take cup`).things.cup!.in).toBe('player');
});

test('a story’s own action with the name of an out-of-world one takes a turn', () => {
  const text = story(action('saving', ['save the item'], 'phrase say-rescued'), thing('cat'));
  expect(transcript(text, 'save cat')).toMatchInlineSnapshot(`
    "> save cat
      Rescued."
  `);
});
