import type { HoleType, Separator } from '../../language/holes';
import { MAX_NAME_WORDS } from '../../language/limits';
import type { HolePart } from '../../language/spelling';
import { findOutsideBrackets, isArticle, type Token } from './tokens';

/** How far each type of hole can run, by its tokens alone. A hole that cannot begin at `from` ends there. */

const endsPattern = (text: string): boolean => text === '→';
const beginsTail = (text: string): boolean => text === 'when' || text === 'while';
/** A word in -ing is taken for the action, which tells `on the player giving to Bo` from an actor called "player giving to". */
const isAction = (text: string): boolean => /ing($|[_-])|^turn$/.test(text) && text !== 'during';

/** A story's action can have any name, so a head with no such word ends in its action. */
function endsHead(tokens: readonly Token[], at: number, to: number): boolean {
  const isLast = at + 1 === to || /^(,|while|during|anything)$/.test(tokens[at + 1]?.text ?? '');
  const isEarlierAction = ({ text }: Token, before: number): boolean =>
    isAction(text) && !isArticle(tokens[before]?.text ?? '');
  return isLast && /^\p{Ll}/u.test(tokens[at]?.text ?? '') && !tokens.slice(1, at).some(isEarlierAction);
}

/** Whether a hole that begins with this token holds a name, which may end after any of its words. */
function takesName({ type }: HolePart, { kind, text }: Token): boolean {
  switch (type) {
    case 'entity':
    case 'subject':
    case 'words':
    case 'place':
    case 'counter':
    case 'timer':
    case 'knowledge':
    case 'fact':
    case 'fact-value':
      return true;
    case 'value':
      return kind !== 'string';
    case 'argument':
      return isArticle(text) || text === 'its';
    default:
      return false;
  }
}

function nameEnd(tokens: readonly Token[], from: number, to: number, hasTail: boolean): number {
  const limit = Math.min(to, from + MAX_NAME_WORDS);
  for (let at = from; at < limit; at++) {
    const { kind, text } = tokens[at]!;
    if (!(kind === 'word' || kind === 'number' || kind === 'symbol') || (hasTail && beginsTail(text))) return at;
  }
  return limit;
}

/** The comma in `within 2 of 5, 1` ends nothing. */
function isWithinCell(tokens: readonly Token[], comma: number, to: number): boolean {
  return tokens[comma - 4]?.text === 'within' && comma + 1 < to && tokens[comma + 1]?.kind === 'number';
}

const BEFORE_A_TEST: ReadonlySet<string | undefined> = new Set(['and', 'or', 'not']);

function conditionEnd(tokens: readonly Token[], from: number, to: number): number {
  return findOutsideBrackets(tokens, from, to, (text, at) => {
    if (text === ',') return !isWithinCell(tokens, at, to);
    if (text === 'during') return at > from && !BEFORE_A_TEST.has(tokens[at - 1]?.text);
    return text === ':' || text === 'while';
  });
}

function argumentEnd({ kind, text }: Token, tokens: readonly Token[], from: number, to: number): number {
  if (text !== '[' && text !== '{') return kind === 'mark' || kind === 'open-string' ? from : from + 1;
  const end = findOutsideBrackets(tokens, from + 1, to, (close) => close === (text === '[' ? ']' : '}'));
  return end < to ? end + 1 : from;
}

/** No choice begins with the whole of another, so at most one fits. */
function choiceEnd(
  choices: NonNullable<HolePart['choices']>,
  tokens: readonly Token[],
  from: number,
  to: number,
): number {
  for (const words of choices) {
    let length = 0;
    while (length < words.length && from + length < to && tokens[from + length]?.text === words[length]) length++;
    if (length === words.length) return from + length;
  }
  return from;
}

function fitsOneToken(type: HoleType, { kind, text }: Token, hasTail: boolean): boolean {
  if (type === 'number') return kind === 'number' && !text.includes('.');
  if (type === 'string' || type === 'value') return kind === 'string';
  return (kind === 'word' || (kind === 'number' && type !== 'phrase')) && !(hasTail && beginsTail(text));
}

/** `first` is the token at `from`. */
export function longestEnd(
  part: HolePart,
  first: Token,
  tokens: readonly Token[],
  from: number,
  to: number,
  hasTail: boolean,
): number {
  const { type, choices } = part;
  if (choices) return choiceEnd(choices, tokens, from, to);
  if (takesName(part, first)) return nameEnd(tokens, from, to, hasTail && type !== 'argument');
  switch (type) {
    case 'rest':
    case 'inline':
      return to;
    case 'pattern':
      return findOutsideBrackets(tokens, from, to, endsPattern);
    case 'condition':
    case 'requirement':
      return conditionEnd(tokens, from, to);
    case 'argument':
      return argumentEnd(first, tokens, from, to);
    case 'action': {
      const opener = tokens[0]?.text;
      const isSure = from === 1 || opener === 'extend' || opener === 'remove';
      const mayBeAction = isAction(first.text) || isSure || endsHead(tokens, from, to);
      return first.kind === 'word' && mayBeAction ? from + 1 : from;
    }
    default:
      return fitsOneToken(type, first, hasTail) ? from + 1 : from;
  }
}

/** A hole can end anywhere from here to its longest end. It is never empty, and a name is more than an article. */
export function shortestEnd(part: HolePart, first: Token, from: number, longest: number): number {
  if (part.choices || !takesName(part, first)) return Math.max(longest, from + 1);
  return isArticle(first.text) ? from + 2 : from + 1;
}

function separates(separator: Separator, text: string | undefined): boolean {
  return separator === ', and' ? text === ',' || text === 'and' : text === separator;
}

/** Where the item of a list that begins at `from` ends. `followers` are the words that can come after the list. */
export function itemEnd(
  separator: Separator,
  tokens: readonly Token[],
  from: number,
  to: number,
  hasTail: boolean,
  followers: readonly string[] = [],
): number {
  return findOutsideBrackets(tokens, from, to, (text, at) =>
    text === ','
      ? !isWithinCell(tokens, at, to)
      : text === ':' || separates(separator, text) || (hasTail && beginsTail(text)) || followers.includes(text),
  );
}

/** Where the next item begins after one that ends at `end`, if the list goes on. */
export function nextItemStart(
  separator: Separator,
  tokens: readonly Token[],
  end: number,
  to: number,
): number | undefined {
  if (end === to || !separates(separator, tokens[end]?.text)) return undefined;
  return separator === ', and' && end + 1 < to && tokens[end + 1]?.text === 'and' ? end + 2 : end + 1;
}
