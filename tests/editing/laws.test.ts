import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Compilation } from '../../engine/compiler/compilation';
import { compile } from '../../engine/compiler/compile';
import type { Node } from '../../engine/compiler/syntax/tree';
import { applyChange, replace } from '../../engine/compiler/text/change';
import { textAt, textOf } from '../../engine/compiler/text/sources';
import type { Span } from '../../engine/compiler/text/span';
import { isRefusal } from '../../engine/editing/gesture';
import { GESTURES } from '../../engine/editing/gestures/list';
import { convert } from '../../engine/export/convert';
import { replacing } from '../../engine/service/references';
import { toPlain } from '../../engine/service/resolving';
import { StoryService } from '../../engine/service/service';
import { fuzzRuns, fuzzSeed } from '../support/thorough';
import { corpusStories } from '../support/corpus';
import { sample, SAMPLES } from '../support/stories';
import { BLOCK_CASES } from './laws/block-cases';
import { CHART_CASES } from './laws/chart-cases';
import { doneAndUndone } from './laws/document';
import { factsOf } from './laws/facts';
import { FLOW_CASES } from './laws/flow-cases';
import { LINE_CASES } from './laws/line-cases';
import { NothingToPick, type Places, placesIn, type Trial } from './laws/places';
import { SCRIPT_CASES } from './laws/script-cases';
import { TALK_CASES } from './laws/talk-cases';
import { WORLD_CASES } from './laws/world-cases';

const SEED = fuzzSeed(20_261);
const TRIES_PER_SAMPLE = fuzzRuns(3, 4);

const CASES: Record<string, Record<string, (at: Places) => Trial>> = {
  ...WORLD_CASES,
  ...LINE_CASES,
  ...BLOCK_CASES,
  ...FLOW_CASES,
  ...CHART_CASES,
  ...TALK_CASES,
  ...SCRIPT_CASES,
};

function once<Key extends object, Value>(make: (key: Key) => Value) {
  const made = new WeakMap<Key, Value>();
  return (key: Key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

const factsBefore = once(({ model }: Compilation) => factsOf(model.draft));
const serviceFor = once(({ sources }: Compilation) => {
  const service = new StoryService();
  service.update({ text: { sources, revision: 1 } });
  return service;
});

/** Sends the intent as the page does. */
function perform(story: Compilation, gesture: string, intent: object) {
  return serviceFor(story).perform(
    JSON.parse(JSON.stringify({ gesture, ...toPlain({ ...story, revision: 1 }, intent) })),
  );
}

function otherFactsChanged(story: Compilation, after: Compilation, { changes, renames }: Trial) {
  const others = (facts: string[]) =>
    facts
      .filter((fact) => !changes.some((path) => fact.toLowerCase().startsWith(path.toLowerCase())))
      .map((fact) => (renames ? fact.replaceAll(...renames).toLowerCase() : fact));
  const [old, now] = [new Set(others(factsBefore(story))), new Set(others(factsOf(after.model.draft)))];
  return [
    ...[...old].filter((fact) => !now.has(fact)).map((fact) => `- ${fact}`),
    ...[...now].filter((fact) => !old.has(fact)).map((fact) => `+ ${fact}`),
  ];
}

const meets = (a: Span, b: Span) => a.file === b.file && a.start <= b.end && b.start <= a.end;

/** The first of `wanted` that `found` lacks, where it must have them all in order. */
function firstLost(wanted: string[], found: string[]) {
  let at = 0;
  return wanted.find((text) => (at = found.indexOf(text, at) + 1) === 0);
}

/** Blocks that were not named keep every byte, and the others every line that was not named. */
function otherBytesChanged(story: Compilation, after: Compilation, { rewrites = [], addsTo = [] }: Trial) {
  const named = [...rewrites, ...addsTo.flatMap((node) => node?.span ?? [])];
  const untouched = story.model.declarations.filter(({ span }) => !named.some((it) => meets(it, span)));
  const block = firstLost(
    untouched.map(({ span }) => textAt(story.sources, span)),
    after.model.declarations.map(({ span }) => textAt(after.sources, span)),
  );
  const lines = [...story.sources.files].map(([file, text]) => {
    const kept = [...text.matchAll(/^.*\S.*$/gm)].filter(
      ({ 0: line, index: start }) =>
        line.trim() !== 'or' && !rewrites.some((it) => meets(it, { file, start, end: start + line.length })),
    );
    const now = textOf(after.sources, file);
    const litter = (some: string) => some.match(/\n\n\n|[ \t]$/gm)?.length ?? 0;
    if (litter(now) > litter(text)) return 'spare blank lines or trailing spaces';
    return firstLost(
      kept.map(([line]) => line),
      now.split('\n'),
    );
  });
  return [block, ...lines].filter((lost) => lost !== undefined);
}

function trialIn(story: Compilation, make: (at: Places) => Trial, seed: number) {
  try {
    return make(placesIn(story, seed));
  } catch (error) {
    if (error instanceof NothingToPick) return undefined;
    throw error;
  }
}

/** Checks the four laws, and says whether the gesture was done. */
async function obeysLaws(given: Compilation, gesture: string, make: (at: Places) => Trial, seed: number) {
  const trial = trialIn(given, make, seed);
  if (!trial) return false;
  const { story = given } = trial;
  const outcome = await perform(story, gesture, trial.intent);
  if (isRefusal(outcome)) return false;
  const after = compile(applyChange(story.sources, outcome.change));
  const edits = outcome.change.map((edit) => [
    textAt(story.sources, { ...edit, start: Math.max(0, edit.start - 40) }),
    edit.text,
  ]);
  const shown = `${story.sources.main}, seed ${seed}: ${JSON.stringify(edits)}`;
  expect(after.program && trial.holds(after), `The intent holds. ${shown}`).toBeTruthy();
  expect(after.model.dialect, `The dialect stays. ${shown}`).toBe(story.model.dialect);
  expect(otherFactsChanged(story, after, trial), `No other fact changed. ${shown}`).toEqual([]);
  expect(otherBytesChanged(story, after, trial), `No other bytes changed. ${shown}`).toEqual([]);
  const [done, undone] = await doneAndUndone(story, outcome.change);
  expect(done, `The document takes the change. ${shown}`).toEqual(after.sources.files);
  expect(undone, `Undo restores the bytes. ${shown}`).toEqual(story.sources.files);
  return true;
}

const written = SAMPLES.map((id) => compile(sample(id)));
const samples = [
  ...written,
  ...written.map((story, at) => convert(story, at === 1 ? '4.2' : '4.1', { keepArcs: true }).story),
  compile(readFileSync('tests/export/harbour.story', 'utf8')),
];
const corpus = corpusStories().map(([, story]) => story);

const seedFor = (story: number, attempt: number) => SEED + story * 7919 + attempt * 104_729;

async function timesDone(stories: Compilation[], tries: number, gesture: string, make: (at: Places) => Trial) {
  let done = 0;
  for (const [at, story] of stories.entries())
    for (let attempt = 0; attempt < tries; attempt++)
      if (await obeysLaws(story, gesture, make, seedFor(at, attempt))) done++;
  return done;
}

/** The story with one line cut short, as it is while someone types. */
function brokenAt(story: Compilation, { head }: Node) {
  return compile(
    applyChange(story.sources, [replace({ ...head, start: Math.floor((head.start + head.end) / 2) }, '')]),
  );
}

/** Tries an intent with any line in place of each of its targets, in a story that may be broken. */
async function misaim(valid: Compilation, gesture: string, make: (at: Places) => Trial, seed: number) {
  const trial = trialIn(valid, make, seed);
  if (!trial) return;
  const whole = placesIn(valid, seed);
  const story = whole.pick([true, false]) ? brokenAt(valid, whole.pick(whole.all)) : valid;
  const { all, pick, symbol } = placesIn(story, seed + 1);
  const anyLine = () => pick([pick(all), all.find(({ broken }) => broken) ?? pick(all)]);
  const intent = replacing(trial.intent, (part) => {
    if ('head' in part) return anyLine();
    return 'references' in part ? symbol('entity', 'score', 'phrase', 'state') : undefined;
  });
  const outcome = await perform(story, gesture, intent as object);
  if (isRefusal(outcome)) expect(outcome.refused).not.toMatch(/undefined|^$/);
  else if (story.program) expect(compile(applyChange(story.sources, outcome.change)).program).toBeDefined();
}

describe.each(Object.keys(GESTURES))('%s', (gesture) => {
  const cases = Object.entries(CASES[gesture] ?? {});
  test('has cases', () => expect(cases).not.toEqual([]));
  test.each(cases)('%s keeps the four laws on the samples', async (_, make) => {
    expect(await timesDone(samples, TRIES_PER_SAMPLE, gesture, make)).toBeGreaterThan(2);
  });
  test.each(cases)('%s is refused, or leaves the story valid, wherever it is aimed', async (_, make) => {
    for (const [at, story] of samples.entries())
      for (let attempt = 0; attempt < TRIES_PER_SAMPLE / 2; attempt++)
        await misaim(story, gesture, make, seedFor(at, attempt));
  });
  test.runIf(corpus.length > 0).each(cases)('%s keeps the four laws on the corpus', async (_, make) => {
    expect(await timesDone(corpus, 1, gesture, make)).toBeGreaterThan(2);
  });
});

test.each([
  ['No other fact changed', { changes: [] }],
  ['No other bytes changed', { rewrites: [] }],
])('“%s” fails for a gesture that does more than its case allows', async (law, stricter) => {
  const make = (at: Places) => ({ ...CASES.editLine!['a number']!(at), ...stricter });
  await expect(timesDone(written, 1, 'editLine', make)).rejects.toThrow(law);
});
