import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { finished } from '../../engine/causes/reach/reach';
import { unwrittenTexts } from '../../engine/panels/unwritten';
import { neverSaid } from '../../engine/script/never-said';
import { serve } from '../graphs/served';
import { compileValid } from '../support/stories';
import { BAKERY } from './bakery';
import { charting } from './charting';

test('a rank that is held from the start is given no text, and any other is', async () => {
  const chart = charting(BAKERY);
  await chart.add('rank', 'Sleepyhead', '0');
  await chart.add('rank', 'Awake', '5');
  expect(chart.text()).toContain('rank "Sleepyhead" at 0\n    rank "Awake" at 5 says');
  expect(unwrittenTexts(compileValid(chart.text()).model)).toHaveLength(1);
});

test.each([
  ['use scoring\n    rank "Low" at 0 says low', 'it is held from the start'],
  ['use scoring, announce silent\n    rank "Low" at 5 says low', 'nothing is announced'],
])('a text that “%s” never says is told of as that, and not as unwritten', async (scoring, why) => {
  const text = `${BAKERY.replace('use scoring', scoring)}\ndefine phrase low\n  Write this text.\nend phrase\n`;
  const { model, program, diagnostics } = compileValid(text);
  expect(diagnostics.map(({ message }) => message)).toContain(`The text of “Low” is never said, since ${why}.`);
  expect(unwrittenTexts(model)).toEqual([]);
  expect([...finished(neverSaid(model, program)).ids]).toEqual(['phrase:low']);
  expect(runAudit(program, () => false).findings.map(({ message }) => message)).toContain(
    'The phrase “low” is never said.',
  );
  const { cards } = (await serve(text).board({ view: 'scores' })).drawing;
  expect(cards.flatMap(({ rows }) => rows.map((row) => row.text))).toContain(`Never said, since ${why}.`);
});
