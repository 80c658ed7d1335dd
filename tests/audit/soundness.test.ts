import { expect, test } from 'vitest';
import { Audit } from '../../engine/audit/audit';
import { fuzzRuns, fuzzSeed } from '../support/thorough';
import { compileValid } from '../support/stories';
import { VOYAGES } from '../support/voyages';
import { disagreements } from './disagreements';
import { generatedStory } from './generated';

const [FIRST, COUNT] = [fuzzSeed(), fuzzRuns(30, 60)];

test.each([345, 776])('holding a thing wins, and the chosen moves still miss nothing: seed %i', (seed) => {
  expect(disagreements(generatedStory(seed).program)!.faults).toEqual([]);
});

test('on generated stories the audit says nothing that the brute force denies', () => {
  const seen = new Set<string>();
  for (let seed = FIRST; seed < FIRST + COUNT; seed++) {
    const { text, program } = generatedStory(seed);
    const compared = disagreements(program);
    if (!compared) continue;
    expect(compared.faults, `seed ${seed}\n${text}`).toEqual([]);
    seen.add(`${compared.report.win.verdict} ${compared.report.stuck.verdict}`);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['found found', 'found impossible', 'impossible found']));
}, 3_600_000);

test.each(Object.entries(VOYAGES))(
  'the audit wins the story of the %s, and says nothing false of it',
  (_, text) => {
    const { program } = compileValid(text);
    const audit = new Audit(program);
    while (audit.advance() && audit.progress.turns < 100_000);
    expect(audit.report().win.verdict).toBe('found');
    expect(disagreements(program)?.faults ?? []).toEqual([]);
  },
  120_000,
);
