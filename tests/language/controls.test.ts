import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { applyChange } from '../../engine/compiler/text/change';
import { HALL, lines, play, compileValid } from '../support/stories';

const described = (text: string) => `create the Hall\n  a room\n\n  ${text}\n`;
const warnings = (text: string) => compile(text).diagnostics.filter(({ code }) => code === 'control-character');

test.each([
  ['a colour code', 'A \x1b[1;31mred\x1b[0m door.'],
  ['a window title', 'A \x1b]0;title\x07red door.'],
  ['a NUL', 'A \0red door.'],
  ['a bell and a backspace', 'A \x07\x08red door.'],
  ['a bidirectional override', 'A \u202ered\u202c door.'],
  ['a form feed', 'A red\fdoor.'],
])('%s never reaches the player, and its line has one warning with a fix', (_, prose) => {
  const story = described(prose);
  expect(play(story).last).toContain('A red door.');
  const [warning, ...others] = warnings(story);
  expect([warning?.severity, story.slice(0, warning?.span.start).split('\n').length, others]).toEqual([
    'warning',
    4,
    [],
  ]);
  expect(applyChange(compileValid(story).sources, warning!.fix!.change).files.values()).toContain(
    described('A red door.'),
  );
});

test('titles, names and ranks lose them too', () => {
  const story = lines(
    'story / title: Dim\x07 Lamp / use scoring /   rank "Nov\x1b[31mice" at 0',
    ...HALL,
    'create the c\u202eup / in the Hall',
  );
  const { said, rank, things } = play(story, 'take cup');
  expect([said[0], rank, things.cup]).toMatchObject([expect.stringContaining('Dim Lamp'), 'Novice', { in: 'player' }]);
});

test('line ends, tabs, joiners and marks of direction are ordinary text', () => {
  const prose = 'שלום\u200f, 👩\u200d🚀 and می\u200cروم.';
  const story = described(prose).replaceAll('\n', '\r\n').replaceAll('  ', '\t');
  expect([warnings(story), play(story).last]).toEqual([[], expect.stringContaining(prose)]);
});
