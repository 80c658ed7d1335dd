import type { HoleSpec, HoleType } from '../../language/holes';
import { MAX_NAME_WORDS } from '../../language/limits';
import { findOutsideBrackets, isArticle, type Range, type Token } from './tokens';

/** How far each type of hole can run, by its tokens alone. */

const NAMES: ReadonlySet<HoleType> = new Set(['words', 'entity', 'subject', 'place', 'counter', 'timer', 'value']);

const endsCondition = (text: string): boolean => text === ',' || text === ':' || text === 'while';
const beginsTail = (text: string): boolean => text === 'when' || text === 'while';
/** Only a word in -ing can be an action, which tells `on the player giving to Bo` from an actor called "player giving to". */
const isAction = (text: string): boolean => /ing($|[_-])|^turn$/.test(text);

function nameEnds(tokens: readonly Token[], from: number, to: number, hasTail: boolean): number[] {
  const ends: number[] = [];
  const limit = Math.min(to, from + MAX_NAME_WORDS);
  for (let at = from, token = tokens[at]; token && at < limit; token = tokens[++at]) {
    const { kind, text } = token;
    if (!(kind === 'word' || kind === 'number' || kind === 'symbol') || (hasTail && beginsTail(text))) break;
    if (at > from || !isArticle(text)) ends.push(at + 1);
  }
  return ends;
}

function argumentEnds({ kind, text }: Token, tokens: readonly Token[], from: number, to: number): number[] {
  if (text === '[' || text === '{') {
    const end = findOutsideBrackets(tokens, from + 1, to, (close) => close === (text === '[' ? ']' : '}'));
    return end < to ? [end + 1] : [];
  }
  if (isArticle(text) || text === 'its') return nameEnds(tokens, from, to, false);
  return kind === 'mark' || kind === 'open-string' ? [] : [from + 1];
}

/** Where a hole that begins at `from` could end, shortest first. */
export function possibleEnds(
  type: HoleType,
  tokens: readonly Token[],
  from: number,
  to: number,
  hasTail: boolean,
): number[] {
  const first = tokens[from];
  if (!first) return [];
  const { kind, text } = first;
  switch (type) {
    case 'number':
      return kind === 'number' && !text.includes('.') ? [from + 1] : [];
    case 'string':
      return kind === 'string' ? [from + 1] : [];
    case 'rest':
    case 'inline':
      return [to];
    case 'pattern':
      return [findOutsideBrackets(tokens, from, to, (word) => word === '→')].filter((end) => end > from);
    case 'condition':
    case 'requirement':
      return [findOutsideBrackets(tokens, from, to, endsCondition)];
    case 'action':
      return kind === 'word' &&
        (from === 1 || tokens[0]?.text === 'extend' || tokens[0]?.text === 'remove' || isAction(text))
        ? [from + 1]
        : [];
    case 'argument':
      return argumentEnds(first, tokens, from, to);
    default:
      if (type === 'value' && kind === 'string') return [from + 1];
      if (NAMES.has(type)) return nameEnds(tokens, from, to, hasTail);
      return (kind === 'word' || (kind === 'number' && type !== 'phrase')) && !(hasTail && beginsTail(text))
        ? [from + 1]
        : [];
  }
}

/** Where each of the choices that stand at `from` ends. */
export function choiceEnds(
  choices: readonly (readonly string[])[],
  tokens: readonly Token[],
  from: number,
  to: number,
): number[] {
  const ends: number[] = [];
  for (const words of choices) {
    let length = 0;
    while (length < words.length && from + length < to && tokens[from + length]?.text === words[length]) length++;
    if (length === words.length) ends.push(from + length);
  }
  return ends;
}

/** The items of the longest list that could begin at `from`. */
export function listRanges(
  separator: NonNullable<HoleSpec['list']>,
  tokens: readonly Token[],
  from: number,
  to: number,
  hasTail: boolean,
): Range[] {
  const separates = (text: string | undefined): boolean =>
    separator === ', and' ? text === ',' || text === 'and' : text === separator;
  const stops = (text: string): boolean => text === ':' || text === ',' || (hasTail && beginsTail(text));
  const ranges: Range[] = [];
  for (let at = from; ;) {
    const end = findOutsideBrackets(tokens, at, to, (text) => separates(text) || stops(text));
    ranges.push([at, end]);
    if (end === to || !separates(tokens[end]?.text)) return ranges;
    at = separator === ', and' && tokens[end + 1]?.text === 'and' ? end + 2 : end + 1;
  }
}
