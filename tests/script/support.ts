import { readFileSync } from 'node:fs';
import type { Compilation } from '../../engine/compiler/compilation';
import { isRefusal } from '../../engine/editing/gesture';
import { rewriteScript } from '../../engine/editing/gestures/rewrite-script';
import { scriptOf } from '../../engine/script/script';
import { corpusStories } from '../support/corpus';
import { compileValid, sample, SAMPLES } from '../support/stories';

export const EVERY_KIND = readFileSync('tests/script/every-kind.story', 'utf8');

export const allStories = (): (readonly [string, Compilation])[] => [
  ['every kind', compileValid(EVERY_KIND)],
  ['harbour', compileValid(readFileSync('tests/export/harbour.story', 'utf8'))],
  ...SAMPLES.map((id) => [id, compileValid(sample(id))] as const),
  ...corpusStories(),
];

export const rowsIn = (text: string) => scriptOf(compileValid(text));

export const sourceOf = ({ sources }: Compilation) => sources.files.get(sources.main)!;

/** The story with new texts, by id. A refusal is thrown. */
export function rewritten(story: Compilation, texts: Record<string, string>) {
  const outcome = rewriteScript(story, { edits: Object.entries(texts).map(([id, text]) => ({ id, text, at: id })) });
  if (isRefusal(outcome)) throw new Error(outcome.refused);
  return outcome.story;
}
