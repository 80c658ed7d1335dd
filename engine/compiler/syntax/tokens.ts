export interface Token {
  /** A `mark` is punctuation that Chord uses; a `symbol` is any other, and may be part of a name. */
  readonly kind: 'word' | 'number' | 'string' | 'open-string' | 'mark' | 'symbol';
  /** A string keeps its quotes, so that it never equals a keyword. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** As `bitFor` gives it. */
  readonly bit: number;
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

function kindOf([, number, word, string, openString, mark]: RegExpExecArray): Token['kind'] {
  if (word) return 'word';
  if (mark) return 'mark';
  if (number) return 'number';
  if (string) return 'string';
  return openString ? 'open-string' : 'symbol';
}

type OpenToken = { -readonly [K in keyof Token]: Token[K] };

/** One of 30 bits, so that a set of words can be roughly held in a small number. */
export function bitFor(firstCode: number, length: number): number {
  return 1 << ((firstCode + length * 7) % 30);
}

/**
 * Splits one line after another, writing over the tokens of the last. What a compile throws away pushes what it keeps
 * out of the processor's cache, so the parser makes as little as it can.
 */
export class Tokenizer {
  /** Only the first `count` are of the present line. */
  readonly tokens: OpenToken[] = [];
  count = 0;

  /** `offset` is where `source` stands in its file. A whole file is quicker to read from than a slice of one. */
  constructor(
    private readonly source: string,
    private readonly offset = 0,
  ) {}

  read(from: number, to: number): void {
    this.count = 0;
    for (let at = from; at < to;) {
      const code = this.source.charCodeAt(at);
      if (code === SPACE) at++;
      else if (code === COMMA || code === COLON) this.add('mark', code === COMMA ? ',' : ':', code, at++);
      else at = (isPlainLetter(code) && this.readPlainWord(code, at, to)) || this.readAny(at, to);
    }
  }

  /** Nearly every token is plain letters before a space, a comma, a colon or nothing. Gives its end, if this one is. */
  private readPlainWord(firstCode: number, from: number, to: number): number | undefined {
    const { source } = this;
    let end = from + 1;
    for (; end < to; end++) {
      const code = source.charCodeAt(end);
      if (isPlainLetter(code) || code === HYPHEN) continue;
      if (code === SPACE || code === COMMA || code === COLON) break;
      return undefined;
    }
    this.add('word', source.slice(from, end), firstCode, from);
    return end;
  }

  private readAny(from: number, to: number): number {
    TOKEN.lastIndex = 0;
    const found = TOKEN.exec(this.source.slice(from, to));
    if (!found) return to;
    this.add(kindOf(found), found[0], found[0].charCodeAt(0), from + found.index);
    return from + TOKEN.lastIndex;
  }

  private add(kind: Token['kind'], text: string, firstCode: number, at: number): void {
    if (this.count === this.tokens.length) this.tokens.push({ kind, text, start: 0, end: 0, bit: 0 });
    const token = this.tokens[this.count++]!;
    token.kind = kind;
    token.text = text;
    token.start = this.offset + at;
    token.end = token.start + text.length;
    token.bit = bitFor(firstCode, text.length);
  }
}

/** `offset` is where `text` stands in its file. */
export function tokenize(text: string, offset: number): Token[] {
  const tokenizer = new Tokenizer(text, offset);
  tokenizer.read(0, text.length);
  return tokenizer.tokens;
}

/** Whether `source` already has the tokens as `joinTokens` would. */
export function isSingleSpaced(source: string, tokens: readonly Token[], from: number, to: number): boolean {
  let end = Infinity;
  for (let at = from; at < to; at++) {
    const token = tokens[at]!;
    if (token.start > end && (token.start > end + 1 || source.charCodeAt(end) !== SPACE)) return false;
    end = token.end;
  }
  return true;
}

/** The tokens' text, with one space wherever the source has any. */
export function joinTokens(tokens: readonly Token[], from = 0, to: number = tokens.length): string {
  let text = '';
  let end = Infinity;
  for (let at = from; at < to; at++) {
    const token = tokens[at]!;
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
  if (word === 'the' || word === 'a') return true;
  return /^(the|an?)$/i.test(word);
}

/** The first place from `from` that is outside all brackets and passes `test`, or else `to`. */
export function findOutsideBrackets(
  tokens: readonly Token[],
  from: number,
  to: number,
  test: (text: string, at: number) => boolean,
): number {
  let depth = 0;
  for (let at = from; at < to; at++) {
    const { text, kind } = tokens[at]!;
    if (depth <= 0 && test(text, at)) return at;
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
