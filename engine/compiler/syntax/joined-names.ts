import { byId } from '../program/ids';
import { splitArticle } from '../text/names';
import type { Token } from './tokens';

/** The declared names that have “and” or “during” in them, each as its words in lower case. */
export type JoinedNames = readonly (readonly string[])[];

/** A line is parsed before any name is known, so these are found by their look alone. */
export function joinedNamesIn(texts: Iterable<string>): JoinedNames {
  return [...texts].flatMap((text) =>
    [...text.matchAll(/^create ([^,\r\n]+ (?:and|during) [^,\r\n]+)/gm)].map(([, name = '']) =>
      splitArticle(name.trim()).bare.toLowerCase().split(/\s+/),
    ),
  );
}

/** The tokens with each such name as one word, so that no part of it is taken for Chord. Nothing if the line has none. */
export function withNamesJoined(tokens: readonly Token[], names: JoinedNames): Token[] | undefined {
  const wordAt = (at: number): string | undefined => tokens[at]?.text.toLowerCase();
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    const fits = (words: readonly string[]): boolean =>
      words.every((word, by) => [word, `${word}'s`, `${word}’s`, `${word}'`].includes(wordAt(at + by) ?? ''));
    const run = tokens.slice(at, at + Math.max(1, ...names.filter(fits).map(({ length }) => length)));
    const [first, last] = [byId(run, 0), byId(run, run.length - 1)];
    const text = run.map((token) => token.text).join(' ');
    joined.push(run.length > 1 ? { ...first, kind: 'word', text, end: last.end } : { ...first });
    at += run.length;
  }
  return joined.length < tokens.length ? joined : undefined;
}
