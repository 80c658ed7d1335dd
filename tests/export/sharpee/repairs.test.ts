import { structuredPatch } from 'diff';
import { describe, expect, test } from 'vitest';
import type { Compilation } from '../../../engine/compiler/compilation';
import { convert, type Converted } from '../../../engine/export/convert';
import { isRefused } from '../../../engine/export/targets';
import { problemsOf } from '../../../engine/export/sharpee/hints';
import { REPAIRING_RULES, RULES } from '../../../engine/export/sharpee/rules';
import { StoryView } from '../../../engine/export/sharpee/story-view';
import { inRange } from '../../../engine/language/dialect';
import { lineLocator } from '../../../engine/compiler/text/lines';
import { textOf } from '../../../engine/compiler/text/sources';
import { play, compileValid } from '../../support/stories';
import { CASES } from './cases';

const textIn = ({ sources }: Compilation) => textOf(sources);

function described(text: string, { story, notes }: Converted) {
  const { hunks } = structuredPatch('', '', text, textIn(story), '', '', { context: 1 });
  const locate = lineLocator(text);
  const sourceLine = (offset: number) => text.split('\n')[locate(offset).line - 1]!.trim();
  return [
    ...hunks.flatMap(({ lines }) => [...lines.map((line) => line.trimEnd()), '…']),
    ...notes.map(({ kind, message, at }) => `${kind}, at ${at ? `‹${sourceLine(at.offset)}›` : 'no line'}: ${message}`),
  ].join('\n');
}

/** Where the player ends up, and every sentence that the author wrote. Stock replies are each engine's own. */
function outcomeOf(text: string, commands: string, original: string) {
  const { said, room, score, ending } = play(text, commands);
  const sentences = said.map((turn) => turn.split(/(?<=[.?!])\s+|\n/).filter((one) => one.length > 12));
  const words = new Set(original.toLowerCase().match(/\p{L}+/gu));
  const isAuthors = (sentence: string) =>
    sentence
      .toLowerCase()
      .match(/\p{L}+/gu)!
      .every((word) => words.has(word));
  return { room, score, ending, said: sentences.map((turn) => turn.filter(isAuthors)) };
}

const findingsIn = (story: Compilation, dialect: StoryView['dialect']) =>
  RULES.filter((rule) => inRange(dialect, rule)).map(
    (rule) => [rule, rule.find(new StoryView(story, dialect))] as const,
  );

describe.each(Object.entries(CASES))('%s', (group, cases) => {
  test('the repaired text and the notes are those that were run in Sharpee', async () => {
    const all = cases.map(({ name, text }) => `# ${name}\n${described(text, convert(compileValid(text), '3.3'))}\n`);
    await expect(all.join('\n')).toMatchFileSnapshot(`repaired/${group}.txt`);
  });

  test.each(cases)('$name', ({ text, commands }) => {
    const story = compileValid(text);
    const converted = convert(story, '3.3');
    const { notes, rewrites } = converted;
    expect(converted.story.program).toBeDefined();
    expect(notes.length + rewrites.length).toBeGreaterThan(0);
    expect(
      problemsOf(story).some(({ message }) => /Sharpee|Chord [34]/.test(message)) || text.includes('use arcs'),
    ).toBe(true);
    const left = findingsIn(converted.story, '3.3').flatMap(([, findings]) => findings);
    expect(left.filter(({ repair }) => repair)).toEqual([]);
    expect(notes.map(({ message }) => message)).toEqual(expect.arrayContaining(left.map(({ problem }) => problem)));
    if (notes.length === 0)
      expect(outcomeOf(textIn(converted.story), commands, text)).toEqual(outcomeOf(text, commands, text));
  });

  test.each(cases)('$name, for Chord 4', ({ text }) => {
    const story = compileValid(text);
    for (const target of ['4.1', '4.2'] as const) {
      const converted = convert(story, target);
      expect(converted.story.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      // With no thing in it, nothing tells 4.2 from 4.1.
      expect(['4.1', target]).toContain(converted.story.model.dialect);
      expect(
        findingsIn(converted.story, target).flatMap(([, findings]) => findings.filter(({ repair }) => repair)),
      ).toEqual([]);
      expect(isRefused(converted)).toBe(isRefused(convert(story, '3.3')));
    }
  });
});

test('no rule that is only listed has a repair, which would never be made', () => {
  const listed = Object.values(CASES)
    .flatMap((cases) => cases.flatMap(({ text }) => findingsIn(compileValid(text), '3.3')))
    .flatMap(([rule, found]) => (REPAIRING_RULES.includes(rule) ? [] : found));
  expect(new Set(listed.map(({ repair }) => repair))).toEqual(new Set([undefined]));
});

test('every rule has a case', () => {
  const stories = Object.values(CASES).flatMap((cases) => cases.map(({ text }) => compileValid(text)));
  const met = new Set(
    stories.flatMap((story) => findingsIn(story, '3.3').flatMap(([rule, found]) => (found.length > 0 ? rule : []))),
  );
  // Imports need several files, and Chord 4's wording a Chord 4 story, so they have tests of their own.
  expect(RULES.filter((rule) => !met.has(rule)).map(({ code }) => code)).toEqual(['sharpee-import', 'sharpee-wording']);
});
