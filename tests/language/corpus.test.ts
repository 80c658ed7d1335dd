import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readStory } from '../../src/cli/disk';
import { corpusStories } from '../support/corpus';
import { CORPUS } from '../support/corpus-files';

const ERRORS = `${CORPUS}/errors`;

describe.runIf(CORPUS)('the public corpus', () => {
  test('no valid story has an error', () => {
    expect(corpusStories().flatMap(([file, { program }]) => (program ? [] : file))).toEqual([]);
  });

  test('each faulty story has an error on a line that is expected', () => {
    const expected = Object.entries<{ lines: number[] }>(JSON.parse(readFileSync(`${ERRORS}/expected.json`, 'utf8')));
    const missed = expected.filter(([file, { lines }]) => {
      const { diagnostics } = readStory(`${ERRORS}/${file}`);
      return !diagnostics.some(({ severity, line }) => severity === 'error' && lines.includes(line));
    });
    expect([expected.length > 0, missed]).toEqual([true, []]);
  });
});
