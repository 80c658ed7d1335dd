import { MARKER } from '../compiler/program/text';
import { withoutPlaceholder } from '../language/placeholder';

/** A script is counted again at each edit, and segmenting is slow. */
const MOST_REMEMBERED = 50_000;

export type WordCounter = (text: string, isLiteral?: boolean) => number;

/** Counts as the language parts its words. Markers and the placeholder are no words. */
export function wordCounter(locale: string): WordCounter {
  const segmenter = new Intl.Segmenter(locale, { granularity: 'word' });
  const counts = new Map<string, number>();
  return (text, isLiteral) => {
    const prose = isLiteral ? text : withoutPlaceholder(text).replace(MARKER, ' ');
    let count = counts.get(prose);
    if (count !== undefined) return count;
    count = 0;
    for (const { isWordLike } of segmenter.segment(prose)) if (isWordLike) count++;
    if (counts.size >= MOST_REMEMBERED) counts.clear();
    counts.set(prose, count);
    return count;
  };
}
