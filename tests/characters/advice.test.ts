import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { applyChange } from '../../engine/compiler/text/change';
import { changeFor } from '../../engine/editing/fixes';
import { codes } from '../support/stories';
import { block, define, person, thing, under } from '../support/tiny-stories';
import { asking, calm, topics, village } from './support';

const MISTAKES = {
  'unmodelled-person': [person('Ada'), ...asking('answer "no": win')],
  'character-not-person': [thing('cup', '', 'mood calm')],
  'unknown-mood': [person('Ada', '', 'mood gruff')],
  'unknown-fact': [calm('Ada', 'thinks the well is dry')],
  'unknown-exchange': [calm('Ada'), topics('Ada', 'about "hay": then asks nothing')],
  'seek-in-room': [calm('Ben'), calm('Ada', block('goal find, low', 'seek Ben in the Barn'))],
  'move-in-initiative': [calm('Ada'), define('initiative for Ada', under('on harm:', 'phrase say-stop', 'leave'))],
};

test.each(Object.entries(MISTAKES))('%s has a fix that takes it away', (code, blocks) => {
  const story = compile(village(...blocks));
  const { fix } = story.diagnostics.find((one) => one.code === code)!;
  const after = compile(applyChange(story.sources, changeFor(story, fix!)));
  expect(after.diagnostics.map((one) => one.code)).not.toContain(code);
});

test.each([
  ['repeated-answer', asking('answer "Really.": win', 'answer "really?": lose')],
  ['untypeable-answer', asking('answer "...": win')],
  ['question-never-asked', [define('exchange well for Ada', 'answer "no": win')]],
  ['undiscussable', [topics('Ada', 'about "hay": win when straw was discussed')]],
  ['mood-fades', [topics('Ada', 'about "debt": change mood to angry', 'about "hay": win when it is angry')]],
])('%s is reported', (code, blocks) => expect(codes(village(calm('Ada'), ...blocks))).toEqual([code]));

test('a mood that still has its name a turn later may be tested', () => {
  const rows = ['about "debt": change mood to cheerful', 'about "hay": win when it is cheerful'];
  expect(codes(village(calm('Ada'), topics('Ada', ...rows)))).toEqual([]);
});
