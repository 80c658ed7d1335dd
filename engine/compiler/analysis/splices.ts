import { MAX_SPLICE_DEPTH, MAX_SPLICES } from '../../language/limits';
import type { Program } from '../program/program';
import { MARKER, type Phrase } from '../program/text';
import { grouped, quote } from '../text/wording';
import type { Analysis } from './analysis';

/** For each variant, the story's phrases that it always splices in. One with a `while` may be silent, so it is left out. */
function splicedBy({ verbatim, variants }: Phrase, byKey: ReadonlyMap<string, Phrase>): Phrase[][] {
  return variants.map(({ text }) =>
    verbatim ? [] : [...text.matchAll(MARKER)].flatMap(([, key = '']) => byKey.get(key.toLowerCase()) ?? []),
  );
}

/** The phrases that pass a limit whichever variants are picked, each with the limit. */
function overgrown(phrases: readonly Phrase[]): Map<Phrase, string> {
  const marked = phrases.filter(({ variants }) => variants.every(({ text }) => text.includes('{')));
  if (marked.length === 0) return new Map();
  const byKey = new Map(phrases.filter((it) => it.owner === undefined && !it.while).map((it) => [it.key, it]));
  const growing = marked
    .map((phrase) => ({ phrase, variants: splicedBy(phrase, byKey) }))
    .filter(({ variants }) => variants.every(({ length }) => length > 0));
  let splices = new Map<Phrase, number>();
  let deep = new Set(phrases);
  const found = new Map<Phrase, string>();
  // Each round looks one level further down.
  for (let depth = 0; depth <= MAX_SPLICE_DEPTH; depth++) {
    const count = (inner: Phrase[]): number => inner.reduce((sum, it) => sum + 1 + (splices.get(it) ?? 0), 0);
    const least = (variants: Phrase[][]): number => variants.reduce((min, it) => Math.min(min, count(it)), Infinity);
    const goesDeeper = (inner: Phrase[]): boolean => inner.some((it) => deep.has(it));
    splices = new Map(growing.map(({ phrase, variants }) => [phrase, least(variants)]));
    deep = new Set(growing.filter(({ variants }) => variants.every(goesDeeper)).map(({ phrase }) => phrase));
  }
  for (const [phrase, count] of splices) {
    if (deep.has(phrase)) found.set(phrase, `more than ${MAX_SPLICE_DEPTH} deep`);
    else if (count > MAX_SPLICES) found.set(phrase, `more than ${grouped(MAX_SPLICES)} times`);
  }
  return found;
}

/** Play leaves out what lies past the limits on markers, so this is a warning and the story still runs. */
export function adviseOnSplices(analysis: Analysis, { phrases }: Program): void {
  for (const [{ key, site }, limit] of overgrown(phrases))
    analysis.reportAt(
      'warning',
      'too-many-splices',
      `${quote(key)} splices in other phrases ${limit}, which is the limit. The rest will be left out.`,
      site,
    );
}
