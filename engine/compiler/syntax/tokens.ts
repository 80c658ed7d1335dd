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

const SPACE = 32;
const COMMA = 44;
const HYPHEN = 45;
const COLON = 58;

export function isLowerCaseLetter(code: number): boolean {
  return code >= 97 && code <= 122;
}

function isPlainLetter(code: number): boolean {
  return isLowerCaseLetter(code) || (code >= 65 && code <= 90);
}

/** Where a word of plain letters ends, if a space, a comma, a colon or nothing follows it. That is nearly every token. */
function plainWordEnd(text: string, from: number): number | undefined {
  for (let at = from + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (!isPlainLetter(code) && code !== HYPHEN)
      return code === SPACE || code === COMMA || code === COLON ? at : undefined;
  }
  return text.length;
}

function kindOf([, number, word, string, openString, mark]: RegExpExecArray): Token['kind'] {
  if (word) return 'word';
  if (mark) return 'mark';
  if (number) return 'number';
  if (string) return 'string';
  return openString ? 'open-string' : 'symbol';
}

export function tokenize(text: string, offset: number): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    if (code === SPACE || code === COMMA || code === COLON) {
      if (code !== SPACE)
        tokens.push({ kind: 'mark', text: code === COMMA ? ',' : ':', start: offset + at, end: offset + at + 1 });
      at++;
      continue;
    }
    const end = isPlainLetter(code) ? plainWordEnd(text, at) : undefined;
    if (end !== undefined) {
      tokens.push({ kind: 'word', text: text.slice(at, end), start: offset + at, end: offset + end });
      at = end;
      continue;
    }
    TOKEN.lastIndex = at;
    const found = TOKEN.exec(text);
    if (!found) break;
    at = TOKEN.lastIndex;
    tokens.push({ kind: kindOf(found), text: found[0], start: offset + found.index, end: offset + at });
  }
  return tokens;
}

/** The tokens' text, with one space wherever the source has any. */
export function joinTokens(tokens: readonly Token[], from = 0, to: number = tokens.length): string {
  let text = '';
  let end = Infinity;
  for (let at = from, token = tokens[at]; token && at < to; token = tokens[++at]) {
    text += token.start > end ? ` ${token.text}` : token.text;
    end = token.end;
  }
  return text;
}

export function plainSpaces(text: string): string {
  return text.includes('\u00a0') || text.includes('\u202f') ? text.replace(/[\u00a0\u202f]/g, ' ') : text;
}

export function unquote(token: Token): string {
  return plainSpaces(token.text.slice(1, -1));
}

export function isArticle(word: string | undefined): boolean {
  if (word === undefined || word.length > 3) return false;
  if (word === 'the' || word === 'a' || word === 'an') return true;
  return /^(the|an?)$/i.test(word);
}

/** The first place from `from` that is outside all brackets and passes `test`, or else `to`. */
export function findOutsideBrackets(
  tokens: readonly Token[],
  from: number,
  to: number,
  test: (text: string) => boolean,
): number {
  let depth = 0;
  for (let at = from, token = tokens[at]; token && at < to; token = tokens[++at]) {
    const { text, kind } = token;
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
