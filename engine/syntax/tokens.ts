export interface Token {
  /** A `mark` is punctuation that Chord uses; a `symbol` is any other, and may be part of a name. */
  readonly kind: 'word' | 'number' | 'string' | 'open-string' | 'mark' | 'symbol';
  /** A string keeps its quotes, so that it never equals a keyword. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

// A word processor curls quotes, and sometimes only one of a pair.
const TOKEN =
  /(-?\d+(?:\.\d+)*(?![\p{L}\p{N}'’_-]))|([\p{L}\p{N}_][\p{L}\p{N}\p{M}'’_-]*)|("[^"]*"|[“„][^”]*”|["“”„][^"“”]*["“”])|(["“”„].*)|([<>]=?|[,:()[\]{}=→])|\S/gu;

export function tokenize(text: string, offset: number): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let found = TOKEN.exec(text); found; found = TOKEN.exec(text)) {
    const kind = found[2]
      ? 'word'
      : found[5]
        ? 'mark'
        : found[1]
          ? 'number'
          : found[3]
            ? 'string'
            : found[4]
              ? 'open-string'
              : 'symbol';
    tokens.push({ kind, text: found[0], start: offset + found.index, end: offset + TOKEN.lastIndex });
  }
  return tokens;
}

/** The tokens' text, with one space wherever the source has any. */
export function joinTokens(tokens: readonly Token[], from = 0, to: number = tokens.length): string {
  let text = '';
  for (let at = from; at < to; at++) {
    const token = tokens[at]!;
    text += at > from && token.start > tokens[at - 1]!.end ? ` ${token.text}` : token.text;
  }
  return text;
}

export function plainSpaces(text: string): string {
  return text.replace(/[\u00a0\u202f]/g, ' ');
}

export function unquote(token: Token): string {
  return plainSpaces(token.text.slice(1, -1));
}

export function isArticle(word: string | undefined): boolean {
  return word !== undefined && word.length <= 3 && /^(the|an?)$/i.test(word);
}

/** The first place from `from` that is outside all brackets and passes `test`, or else `to`. */
export function findOutsideBrackets(
  tokens: readonly Token[],
  from: number,
  to: number,
  test: (text: string) => boolean,
): number {
  let depth = 0;
  for (let at = from; at < to; at++) {
    const { text, kind } = tokens[at]!;
    if (depth <= 0 && test(text)) return at;
    if (kind === 'mark' && '([{'.includes(text)) depth++;
    else if (kind === 'mark' && ')]}'.includes(text)) depth--;
  }
  return to;
}

export type Range = readonly [from: number, to: number];

export function splitOutsideBrackets(tokens: readonly Token[], from: number, to: number, separator: string): Range[] {
  const ranges: Range[] = [];
  for (let at = from; at <= to;) {
    const end = findOutsideBrackets(tokens, at, to, (text) => text === separator);
    ranges.push([at, end]);
    at = end + 1;
  }
  return ranges;
}
