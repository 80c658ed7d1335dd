import { foldTyped } from '../compiler/text/names';

interface Labelled {
  readonly label: string;
  readonly keywords?: string;
}

/** Those that have every typed word, with an exact match first. */
export function matching<T extends Labelled>(items: readonly T[], typed: string): T[] {
  const wanted = foldTyped(typed);
  const words = wanted.split(' ');
  const isExact = ({ label }: T): number => Number(foldTyped(label) === wanted);
  return items
    .filter(({ label, keywords = '' }) => {
      const text = foldTyped(`${label} ${keywords}`);
      return words.every((word) => text.includes(word));
    })
    .sort((a, b) => isExact(b) - isExact(a));
}
