import nlp from 'compromise';
import pluralize from 'pluralize';
import { byText } from '../compiler/text/remembering';

/** A word of prose, with what the tagger makes of it. */
export interface Word {
  /** In lower case. A hyphenated compound is one word. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly tags: ReadonlySet<string>;
  /** What else it could be, as in `Noun|Verb`. */
  readonly readings: string;
  /** The punctuation that follows it. */
  readonly stop: string;
  /** It has a capital that the start of a sentence does not explain. */
  readonly isCapitalised: boolean;
}

interface Term {
  readonly text: string;
  readonly post: string;
  readonly tags: readonly string[];
  readonly switch?: string;
  readonly offset: { readonly start: number };
}

export const singularOf: (word: string) => string = byText((word) => pluralize.singular(word));

/** Each sentence's words. */
export function sentencesIn(text: string): Word[][] {
  const sentences = nlp(text).json({ offset: true }) as { readonly terms: readonly Term[] }[];
  return sentences.map(({ terms }) => {
    const words: Word[] = [];
    for (const term of terms.filter((one) => one.text !== '')) {
      // A stop that follows a space comes as a term of its own.
      const stopped = /[\p{L}\p{N}]/u.test(term.text) ? undefined : words.pop();
      if (stopped) {
        words.push({ ...stopped, stop: term.text.replace(/^-/, '—') });
        continue;
      }
      const joined = words.at(-1)?.stop === '-' ? words.pop() : undefined;
      const start = joined?.start ?? text.indexOf(term.text, term.offset.start);
      const end = text.indexOf(term.text, joined?.end ?? start) + term.text.length;
      words.push({
        text: text.slice(start, end).toLowerCase().replaceAll('’', "'"),
        start,
        end,
        tags: new Set(term.tags),
        readings: term.switch ?? '',
        stop: term.post === '-' ? '-' : term.post.trim().replace(/^-/, '—'),
        isCapitalised: words.length > 0 && /^\p{Lu}/u.test(text.slice(start)),
      });
    }
    return words;
  });
}
