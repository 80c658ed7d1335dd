import { slotContent } from '../actions';
import { STOCK_DIRECTIONS } from '../language/words';
import type { Phrasing } from './lexicon';

/** The ways to cut a command's words up among the slots of a pattern. */

export interface SlotWords {
  readonly slot: string;
  readonly takes: 'thing' | 'text' | 'direction';
  readonly words: readonly string[];
}

export interface PhrasingMatch {
  readonly phrasing: Phrasing;
  readonly fills: readonly SlotWords[];
  /** How many words the pattern itself explains. */
  readonly literals: number;
}

/** No command needs more readings than this, however its words could be cut up. */
const MOST_FITS = 200;
const MOST_NOUN_WORDS = 60;
const MOST_LATER_NOUN_WORDS = 8;

const STOCK_DIRECTION_NAMES: ReadonlyMap<string, string> = new Map(
  STOCK_DIRECTIONS.toReversed().flatMap((row) => row.map((word) => [word, row[0]] as const)),
);

export function directionIn({ grammar }: Phrasing, word: string | undefined): string | undefined {
  if (word === undefined) return undefined;
  if (!grammar?.directions.length) return STOCK_DIRECTION_NAMES.get(word);
  return grammar.directions.find((row) => row.includes(word))?.[0];
}

export function isDirectionSlot({ isStory, grammar }: Phrasing, slot: string): boolean {
  return slot === 'direction' && (!isStory || Boolean(grammar?.directions.length));
}

export function isTextSlot({ grammar, isStory }: Phrasing, slot: string): boolean {
  const spec = grammar?.slots.find(({ name }) => name === slot);
  return spec?.greedy === true || spec?.type === 'topic' || (!isStory && slotContent(slot) === 'text');
}

/** A fit of the parts before `part` to the words before `at`. */
function extend(fit: PhrasingMatch, part: number, words: readonly string[], at: number, fits: PhrasingMatch[]): void {
  const { phrasing, fills, literals } = fit;
  const next = phrasing.parts[part];
  if (fits.length >= MOST_FITS) return;
  if (!next) {
    if (at === words.length) fits.push(fit);
    return;
  }
  const { slot } = next;
  const word = words[at];
  if (!slot) {
    if (word !== undefined && next.words.includes(word))
      extend({ phrasing, fills, literals: literals + 1 }, part + 1, words, at + 1, fits);
  } else if (isDirectionSlot(phrasing, slot)) {
    if (word !== undefined && directionIn(phrasing, word)) {
      const fill: SlotWords = { slot, takes: 'direction', words: [word] };
      extend({ phrasing, fills: [...fills, fill], literals: literals + 1 }, part + 1, words, at + 1, fits);
    }
  } else if (word !== undefined) fillSlot(fit, part, slot, words, at, fits);
  if (next.optional) extend(fit, part + 1, words, at, fits);
}

function fillSlot(
  fit: PhrasingMatch,
  part: number,
  slot: string,
  words: readonly string[],
  at: number,
  fits: PhrasingMatch[],
): void {
  const { phrasing, fills, literals } = fit;
  const takes = isTextSlot(phrasing, slot) ? 'text' : 'thing';
  const following = phrasing.parts[part + 1];
  const joiners = following && !following.slot && !following.optional ? following.words : undefined;
  const most = part < 2 ? MOST_NOUN_WORDS : MOST_LATER_NOUN_WORDS;
  const last = following ? Math.min(words.length, at + most) : words.length;
  for (let end = following ? at + 1 : last; end <= last; end++) {
    if (joiners && !joiners.includes(words[end] ?? '')) continue;
    const fill: SlotWords = { slot, takes, words: words.slice(at, end) };
    extend({ phrasing, fills: [...fills, fill], literals }, part + 1, words, end, fits);
  }
}

/** Adds each fit of a phrasing to `fits`. */
export function addFits(phrasing: Phrasing, words: readonly string[], fits: PhrasingMatch[]): void {
  extend({ phrasing, fills: [], literals: 0 }, 0, words, 0, fits);
}
