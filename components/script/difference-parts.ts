import { diffWordsWithSpace } from 'diff';

/** A stretch of text that stays as it is has the same on both sides. */
export type Stretch = readonly [before: string, after: string];

/** Past this many changed words, a text is shown as replaced whole. */
const MOST_CHANGES = 300;

/** Changes that only a space parts are one, so that old and new words are not shuffled together. */
export function stretchesOf(before: string, after: string): Stretch[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_CHANGES });
  if (!parts) return [[before, after]];
  const stretches: [string, string][] = [];
  let open: [string, string] | undefined;
  for (const [at, { value, added, removed }] of parts.entries()) {
    const isBridge = open !== undefined && value === ' ' && at < parts.length - 1;
    if (!added && !removed && !isBridge) {
      stretches.push([value, value]);
      open = undefined;
      continue;
    }
    if (!open) stretches.push((open = ['', '']));
    if (!added) open[0] += value;
    if (!removed) open[1] += value;
  }
  return stretches;
}
