import { expect, test } from 'vitest';
import { compile } from '../../../engine/compiler/compile';
import { convert } from '../../../engine/export/convert';
import { lineLocator } from '../../../engine/compiler/text/lines';
import { textOf } from '../../../engine/compiler/text/sources';
import { lines, sample, SAMPLES, compileValid } from '../../support/stories';
import { action, rule, thing, trial } from './case';
import { CASES } from './cases';

const MAIN = trial('', '').text;
const project = (main: string, others: Record<string, string>) =>
  compile({ main: 'main.story', files: new Map([['main.story', `${MAIN}\n${main}\n`], ...Object.entries(others)]) });

test('an import is spelled as Sharpee needs, and its file is repaired too', () => {
  const story = project('import "props.chord"', { 'props.chord': lines(thing('boat', 'pronouns she')) });
  const { story: exported, notes } = convert(story, '3.3');
  expect(textOf(exported.sources)).toContain('import "props"\n');
  expect(textOf(exported.sources, 'props.chord')).not.toContain('pronouns');
  expect(notes).toMatchObject([{ kind: 'lost', at: { file: 'props.chord', offset: 'create the boat\n  '.length } }]);
});

test('an import within an import is written in place, and its notes still name its own file', () => {
  const story = project('import "props"', {
    'props.chord': 'import "boats"\n',
    'boats.chord': lines(thing('boat', 'pronouns she')),
  });
  const { story: exported, notes } = convert(story, '3.3');
  expect([...exported.sources.files.keys()]).toEqual(['main.story', 'props.chord']);
  expect(textOf(exported.sources, 'props.chord')).toContain('create the boat');
  expect(notes).toMatchObject([{ at: { file: 'boats.chord', offset: 'create the boat\n  '.length } }]);
});

test('a note about a line that an earlier repair moved has the line that the author wrote', () => {
  const bell = thing(
    'bell',
    '',
    rule(
      'on ringing it',
      'select first-time',
      '  phrase one',
      'or ',
      '  phrase two',
      'or ',
      '  phrase three',
      'end select',
    ),
  );
  const { text } = trial('', '', action('ringing', 'ring the target'), bell);
  const { notes } = convert(compileValid(text), '3.3');
  const lineAt = (offset: number) => lineLocator(text)(offset).line;
  expect(notes.map(({ at }) => lineAt(at!.offset))).toEqual([lineAt(text.indexOf('select first-time'))]);
});

test('going down from Chord 4, the playable person’s name becomes “the player”', () => {
  const text = lines(
    'create the Hall / a room',
    'create Ida / a person, playable / starts in the Hall',
    'before the game starts / change the player to Ida / end before',
    'create the mug / a thing, singular / in the Hall /  / after Ida taking while Ida is in the Hall /   win / end after',
  );
  const { story, notes } = convert(compileValid(text), '3.3');
  expect(textOf(story.sources)).toContain('after taking it while the player is in the Hall\n');
  expect(notes).toEqual([]);
});

test.each([...SAMPLES.map((id) => ({ name: id, text: sample(id) })), ...Object.values(CASES).flat()])(
  'exporting the export of $name changes nothing',
  ({ text }) => {
    const { story } = convert(compileValid(text), '3.3');
    expect(textOf(convert(story, '3.3').story.sources)).toBe(textOf(story.sources));
  },
);
