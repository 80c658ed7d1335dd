import { expect, test } from 'vitest';
import { compile } from '../../../engine/compiler/compile';
import { isRefusal } from '../../../engine/editing/gesture';
import { addLine } from '../../../engine/editing/gestures/add-line';
import { editLine } from '../../../engine/editing/gestures/edit-line';
import { convert } from '../../../engine/export/convert';
import { problemsOf } from '../../../engine/export/sharpee/hints';
import { StoryView } from '../../../engine/export/sharpee/story-view';
import { applyChange } from '../../../engine/compiler/text/change';
import { textOf } from '../../../engine/compiler/text/sources';
import { compileValid } from '../../support/stories';
import { BO, HEADER, rule, thing, topics, trial } from './case';
import { CASES } from './cases';

const ALL = Object.values(CASES).flat();
const storyOf = (...blocks: string[]) => compileValid(trial('', '', ...blocks).text);
const hintsIn = (story: Parameters<typeof problemsOf>[0]) =>
  problemsOf(story).filter(({ severity }) => severity === 'hint');

test('a story that Sharpee takes has no hint, and is exported unchanged', () => {
  const story = storyOf(thing('mug', '', rule('after taking it', 'phrase one when calm')));
  expect(problemsOf(story)).toEqual([]);
  expect(convert(story, '3.3')).toMatchObject({ story: { sources: story.sources }, notes: [], rewrites: [] });
});

test('a hint says what the export then reports, about the same place', () => {
  const story = storyOf(thing('boat', 'pronouns she'), 'create the peg / in boat');
  const { notes, rewrites } = convert(story, '3.3');
  expect(hintsIn(story).map(({ message, span }) => [message, span.start])).toEqual(
    [...notes, ...rewrites].map(({ message, at }) => [message, at?.offset]),
  );
  expect(hintsIn(story).map(({ code }) => code)).toEqual(['sharpee-pronouns', 'sharpee-article']);
});

test('a line with a warning gets no second entry', () => {
  expect(problemsOf(storyOf('create the hatch / a door'))).toMatchObject([
    { severity: 'warning', code: 'unused-door', message: expect.stringMatching(/nowhere\. Sharpee refuses.*drops/) },
  ]);
});

test('a broken story gets no hints', () => {
  const story = compile(trial('', '', thing('boat', 'pronouns she'), 'create the peg / in the Nowhere').text);
  expect(problemsOf(story).map(({ severity }) => severity)).toEqual(['error']);
});

test('each hint’s fix leaves a sound story with one hint fewer of that kind', () => {
  const fixable = ALL.flatMap(({ text }) =>
    hintsIn(compileValid(text)).flatMap((hint) => (hint.fix ? { text, hint } : [])),
  );
  expect(fixable.length).toBeGreaterThan(15);
  for (const { text, hint } of fixable) {
    const count = (source: string) => hintsIn(compileValid(source)).filter(({ code }) => code === hint.code).length;
    expect(count(textOf(applyChange(compileValid(text).sources, hint.fix!.change))), hint.code).toBe(count(text) - 1);
  }
});

const MUG = thing(
  'mug',
  '',
  rule('on taking it', 'phrase one when Bo is in the Yard or wild', 'phrase two', 'phrase nope'),
);

function after(outcome: ReturnType<typeof addLine>, story: ReturnType<typeof sound>) {
  if (isRefusal(outcome)) throw new Error(outcome.refused);
  return textOf(applyChange(story.sources, outcome.change));
}

test.each([
  ['the player is in the Hall and calm', 'phrase two when (the player is in the Hall) and calm'],
  ['the story is not wild', 'phrase two when not wild'],
])('a gesture that is given “%s” writes it as Sharpee needs, and leaves other lines alone', (when, written) => {
  const story = storyOf(BO, MUG);
  const text = after(
    editLine(story, { node: new StoryView(story, '3.3').find('phrase')[1]!, values: { when } }),
    story,
  );
  expect(text).toContain(`phrase one when Bo is in the Yard or wild\n    ${written}\n`);
});

test.each([
  ['Bo must be here', 'refuse when Bo is not here: nope'],
  ['Bo must be in the Hall', 'the Bo must be in the Hall: nope'],
  ['tries must be at least 2', 'refuse when tries is less than 2: nope'],
])('a gesture that requires “%s” writes what Sharpee takes', (condition, written) => {
  const story = storyOf(HEADER, BO, MUG, 'define counter tries starts 0');
  const parent = new StoryView(story, '3.3').find('clause')[0]!;
  expect(
    after(addLine(story, { parent, spec: { form: 'must', holes: { condition, phrase: 'nope' } } }), story),
  ).toContain(written);
});

test('a line that breaks one rule many times gets one hint, and the export mends it all', () => {
  const condition = (test: string) => `define condition far: ${Array(30).fill(test).join(' and ')}`;
  for (const test of ['the player is in the Hall', 'the story is wild']) {
    const story = storyOf(condition(test), thing('mug', '', rule('after taking it', 'phrase one when far')));
    expect(hintsIn(story)).toHaveLength(1);
    expect(hintsIn(convert(story, '3.3').story)).toEqual([]);
  }
});

test.each([
  [
    'clothes that a rule hands over once',
    'create the hat / wearable',
    thing('mug', '', rule('after taking it, once', 'move the hat to the Hall')),
  ],
  [
    'a topic with one text each time',
    BO,
    topics('Bo', 'about "rain": /   first time /     phrase one /   second time /     phrase two'),
  ],
  [
    'a topic that changes its state last',
    BO,
    topics('Bo', 'about "rain": /   phrase one when calm /   phrase two when windy /   change the story to wild'),
  ],
  [
    'a trait and a thing that answer different actions',
    `define trait noisy / ${rule('after taking it', 'phrase one')} / end trait`,
    thing('mug', 'noisy', rule('after dropping it', 'phrase two')),
  ],
])('%s: no hint', (_, ...blocks) => {
  expect(hintsIn(storyOf(...blocks))).toEqual([]);
});
