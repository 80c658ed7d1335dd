const PLAIN = /^[a-z0-9'-]+(?: [a-z0-9'-]+)*$/;

/** A name as the compiler compares it: case, spacing and the style of apostrophe do not count. */
export function foldName(name: string): string {
  if (PLAIN.test(name)) return name;
  const lower = name.toLowerCase();
  return PLAIN.test(lower) ? lower : lower.normalize('NFC').replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}

/** A word as a player might type it, with no accents either. */
export function foldTyped(text: string): string {
  const folded = foldName(text);
  // Only Latin, Greek and Cyrillic accents go: in other scripts a mark can be the vowel.
  return /^[ -~]*$/.test(folded)
    ? folded
    : folded
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .normalize('NFC')
        .replaceAll('ß', 'ss')
        .replaceAll('ø', 'o')
        .replaceAll('æ', 'ae')
        .replaceAll('œ', 'oe')
        .replaceAll('ł', 'l');
}

const ARTICLE = /^(?:the|an?)\s+(?=\S)/iy;

/** How much of a name is its article and the space after that. */
export function articleLength(name: string): number {
  ARTICLE.lastIndex = 0;
  return ARTICLE.test(name) ? ARTICLE.lastIndex : 0;
}

export function splitArticle(name: string): { readonly article: string | undefined; readonly bare: string } {
  const length = articleLength(name);
  return { article: length > 0 ? name.slice(0, length).trimEnd().toLowerCase() : undefined, bare: name.slice(length) };
}

/** Free text as a hyphenated key. */
export function toKey(text: string): string {
  return foldName(text)
    .replaceAll("'", '')
    .replace(/[^\p{L}\p{N}\p{M}_]+/gu, '-')
    .replace(/^-|-$/g, '');
}

export function capitalize(text: string): string {
  return text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
}

/** A topic's words as they are matched: with no article, case or punctuation. */
export function foldTopic(text: string): string {
  return splitArticle(
    foldTyped(text)
      .replace(/[^\p{L}\p{N}\p{M}' -]+/gu, ' ')
      .replace(/\s+/g, ' ')
      .trim(),
  ).bare;
}

/** A key that the studio makes up. One that began with a digit would read as a number. */
export function keyFrom(text: string): string {
  return toKey(text).replace(/^(?=\d)/, 'the-');
}

export const spacedKey = (key: string): string => key.replace(/[-_]/g, ' ');
