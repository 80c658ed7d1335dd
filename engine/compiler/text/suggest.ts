import { distance } from 'fastest-levenshtein';

/** The candidate that `word` is most likely a slip for, if any is near enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 3)) + (typed.length > 3 ? 1 : 0);
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - typed.length) >= least) continue;
    const apart = distance(typed, candidate.toLowerCase());
    if (apart < least) [best, least] = [candidate, apart];
  }
  return best;
}
