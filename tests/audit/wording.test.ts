import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { HALL, lines, play, compileValid } from '../support/stories';

function winOf(...blocks: string[]) {
  const story = lines(...HALL, ...blocks, 'define phrase said / It is done. / end phrase');
  const { win } = runAudit(compileValid(story).program, () => false);
  expect(play(story, win.commands?.join('. ')).ending).toBe('win');
  return win;
}
const winsOn = (action: string) => `after ${action} it /   win / end after`;
const answers = (action: string) => `on ${action} it /   phrase said / end on / ${winsOn(action)}`;
const AWL = 'create the awl / in the Hall';
const ROPE = `create the rope / scenery, cuttable with the awl / in the Hall / ${answers('cutting')}`;
const BAGGED = ['create the bag / a container / in the Hall', 'create the awl / in the bag'];

// Each of these command lists was played to its win in Sharpee 5.1.1.
test.each<[string, string[], string[]]>([
  ['a tool for cutting', [AWL, ROPE], ['take awl', 'cut rope with awl']],
  [
    'a tool for digging',
    [AWL, `create the bed / scenery, diggable with the awl / in the Hall / ${answers('digging')}`],
    ['take awl', 'dig bed with awl'],
  ],
  [
    'a tool for opening',
    [AWL, `create the tin / a container, scenery, openable with the awl / in the Hall / ${winsOn('opening')}`],
    ['take awl', 'open tin with awl'],
  ],
  ['a tool in a bag', [...BAGGED, ROPE], ['take bag', 'take awl', 'cut rope with awl']],
  ['accents', [`create the café crème / in the Hall / ${winsOn('taking')}`], ['take café crème']],
  ['a name with `and`', [`create the rod and line / in the Hall / ${winsOn('taking')}`], ['take rod line']],
  [
    'a name that begins `all`',
    [`create the all weather hat / in the Hall / ${winsOn('taking')}`],
    ['take weather hat'],
  ],
  [
    'a name that is another thing’s alias',
    ['create the red ball / aka ball / in the Hall', `create the ball / aka orb / in the Hall / ${winsOn('taking')}`],
    ['take orb'],
  ],
  [
    'a name that holds the pattern’s next word',
    ['create the key to nowhere / in the Hall', `create Bo / a person / in the Hall / ${winsOn('giving')}`],
    ['give key nowhere to bo'],
  ],
  [
    'two nouns side by side',
    [
      'create the old goat / scenery / in the Hall',
      'define action serving / grammar /   serve the guest the dish / win when the guest is the old goat',
    ],
    ['serve goat me'],
  ],
  [
    'a topic with a full stop',
    ['create Bo / a person / in the Hall', 'define topics for Bo / about "St. Ives", "the town": win / end topics'],
    ['ask bo about the town'],
  ],
  ['a verb that takes any noun', ['define action snapping / grammar /   snap the target / win'], ['snap me']],
  ['a search of the room', [`create the pin / concealed / in the Hall / ${winsOn('taking')}`], ['search', 'take pin']],
])('the audit words a command as Sharpee needs it: %s', (_, blocks, commands) =>
  expect(winOf(...blocks).commands).toEqual(commands),
);

test('a win with a turn added for Sharpee is not called the shortest', () => {
  expect([winOf(AWL, ROPE).shortest, winOf(...BAGGED, ROPE).shortest]).toEqual([true, false]);
});

test('a tool goes unnamed where naming it would lose the win', () => {
  const awl = `${AWL} / on cutting it /   refuse said / end on`;
  expect(winOf(awl, ROPE).commands).toEqual(['take awl', 'cut rope']);
});
