import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { compile } from '../../engine/compiler/compile';
import { addableForms } from '../../engine/editing/offers';
import { rulesBoard } from '../../engine/graphs/rules/board';
import { play, compileValid } from '../support/stories';
import { block, define, oldStory, person, story, thing, under, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const talk = (rows: string[], ...more: string[]) =>
  story(person('Bo', '', 'states: shy, warm'), define('topics for Bo', ...rows), ...more);
const codesIn = (text: string) => compile(text).diagnostics.map(({ severity, code }) => `${severity} ${code}`);

test('a topic answers with the row that it names, by any spelling or by a thing', () => {
  const rows = [
    'about "bread": deflect to "The Meal"',
    'about "flour", "meal": deflect to the sack',
    'about the sack: phrase say-fresh',
  ];
  for (const build of [story, oldStory]) {
    const text = build(person('Bo'), thing('sack'), define('topics for Bo', ...rows));
    expect(play(text, 'ask bo about bread. tell bo about flour').said.slice(-2)).toEqual(['Fresh.', 'Fresh.']);
  }
});

test('the other row runs last, skips its refusals, and counts its firings with those of being asked', () => {
  const text = talk([
    under('about "bread":', 'deflect to "flour"', 'change Bo to warm'),
    under(
      'about "flour":',
      'refuse when Bo is warm: say-no',
      under('first time', 'phrase say-first'),
      under('second time', 'phrase say-second when Bo is warm'),
    ),
  ]);
  expect(play(text, 'ask bo about flour. ask bo about bread. ask bo about flour').said.slice(-3)).toEqual([
    'First.',
    'Second.',
    'No.',
  ]);
});

test('rows that deflect to each other are cut short', () => {
  const text = talk(['about "a": deflect to "b"', 'about "b": deflect to "a"']);
  expect(transcript(text, 'ask bo about a')).toContain('rule-budget');
});

test('one that leads nowhere, or stands outside a topic, is a warning and does nothing', () => {
  const lost = talk([under('about "bread":', 'phrase say-stale', 'deflect to "cake"')]);
  expect(codesIn(lost)).toEqual(['warning unknown-topic']);
  expect(play(lost, 'ask bo about bread').said.at(-1)).toBe('Stale.');
  expect(codesIn(story(verb('hum', 'deflect to "cake"')))).toEqual(['warning statement-misplaced']);
});

test.each([
  ['the weather', ['warning unknown-topic']],
  ['"flour" when Bo is warm', []],
])('a story that deflects to %s plays on without it', (target, codes) => {
  const text = talk([under('about "bread":', 'phrase say-stale', `deflect to ${target}`), 'about "flour": win']);
  expect(codesIn(text)).toEqual(codes);
  expect(play(text, 'ask bo about bread').said.at(-1)).toBe('Stale.');
});

test('a deflection whose condition holds is followed', () => {
  const text = talk(['about "bread": deflect to "flour" when Bo is shy', 'about "flour": phrase say-fresh']);
  expect(play(text, 'ask bo about bread').said.at(-1)).toBe('Fresh.');
});

test('the audit finds a win in a row that only a deflection can reach', () => {
  const text = talk(
    ['about "bread": deflect to "flour"', under('about "flour":', 'refuse say-no', 'win when the lid is open')],
    thing('lid', 'openable'),
  );
  expect(runAudit(compileValid(text).program, () => false).win).toMatchObject({
    verdict: 'found',
    commands: ['open lid', 'ask bo about bread'],
  });
});

test('the pickers offer it only in a topic, and its card has a sentence', () => {
  const compiled = compileValid(
    talk(['about "a": deflect to "b"', 'about "b": win'], thing('cup', '', block('after the player taking', 'win'))),
  );
  const { model } = compiled;
  const nodeOf = (form: string) => model.sites.find((node) => node?.form === form)!;
  const isOffered = (form: string) => addableForms(model, 'statement', nodeOf(form)).includes('deflect');
  expect([isOffered('topic'), isOffered('clause')]).toEqual([true, false]);
  const { cards } = rulesBoard(compiled, model.symbols.get('entity:bo')!.node);
  expect(cards.find(({ title }) => title === 'Deflect')?.rows.map(({ text }) => text)).toEqual(['to b']);
});
