import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isError } from '../../engine/compiler/text/diagnostic';
import { readStory } from '../../src/cli/disk';
import { locator } from '../../src/cli/terminal';
import { corpusStories } from '../support/corpus';

const ERRORS = '../shared/corpus/errors';

describe.runIf(existsSync(ERRORS))('the public corpus', () => {
  test('no sound story has an error', () => {
    expect(corpusStories().flatMap(([file, { program }]) => (program ? [] : file))).toEqual([]);
  });

  test('each faulty story has an error on a line that is expected', () => {
    const expected = Object.entries<{ lines: number[] }>(JSON.parse(readFileSync(`${ERRORS}/expected.json`, 'utf8')));
    const missed = expected.filter(([file, { lines }]) => {
      const { story } = readStory(`${ERRORS}/${file}`);
      return !story.diagnostics.some((found) => isError(found) && lines.includes(locator(story)(found.span).line));
    });
    expect([expected.length > 0, missed]).toEqual([true, []]);
  });
});
