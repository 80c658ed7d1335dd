import type { Context } from '../../language/context';
import type { Form } from '../../language/form';
import { type FormId, FORMS, formsIn } from '../../language/forms';
import { type Part, type Pattern, patternsOf } from '../../language/spelling';
import { bitFor } from './tokens';

/** A context, or the conditions in their `must` spellings. */
export type Place = Context | 'requirement';

/** One spelling of one form, ready to match. */
export interface Candidate extends Pattern {
  readonly form: FormId;
  readonly row: Form;
  /** The words that it can begin with, unless it can begin with any. */
  readonly openers: readonly string[] | undefined;
  /** The words that it cannot do without, in order. */
  readonly keywords: readonly string[];
  /** The same as bits, which rule out most spellings at a glance. */
  readonly keywordBits: number;
  /** For each of its parts, and for its end, the bits of the tokens that could come next, or `LINE_END`. */
  readonly onsets: Int32Array;
  /** It has a `when` or `while` tail, so those words are never part of a name in it. */
  readonly hasTail: boolean;
  /** Its `while` may be left out before `during`. Not so where `during` has a hole of its own. */
  readonly elidesWhile: boolean;
  /** It would fit nearly any line, so a line that is nearly something else must not get this far. */
  readonly catchAll: boolean;
}

/** The spellings that could fit a line that begins with some word, in the table's order. */
export interface Shortlist {
  readonly all: readonly Candidate[];
  /** All but the catch-alls. */
  readonly specific: readonly Candidate[];
  /** Those that name the word as their first. */
  readonly keyed: readonly Candidate[];
}

interface Index {
  readonly byOpener: ReadonlyMap<string, Shortlist>;
  /** For any other word. */
  readonly open: Shortlist;
}

function openersOf(first: Part | undefined): string[] | undefined {
  if (first?.kind === 'literal') return first.text === 'while' ? ['while', 'during'] : [first.text];
  return first?.kind === 'hole' ? first.choices?.flatMap((words) => words.slice(0, 1)) : undefined;
}

/** The bit above those of words. */
export const LINE_END: number = 1 << 30;
const ANY_TOKEN = LINE_END - 1;

function bitsOf(words: readonly string[]): number {
  return words.reduce((bits, word) => bits | bitFor(word.charCodeAt(0), word.length), 0);
}

function onsetsOf(parts: readonly Part[]): Int32Array {
  const onsetAt = (index: number): number => {
    const part = parts[index];
    if (!part) return LINE_END;
    if (part.kind === 'optional') return onsetAt(index + 1) | onsetAt(index + 1 + part.length);
    const openers = openersOf(part);
    return openers ? bitsOf(openers) : ANY_TOKEN;
  };
  return Int32Array.from({ length: parts.length + 1 }, (_, index) => onsetAt(index));
}

function keywordsOf(parts: readonly Part[]): string[] {
  const words: string[] = [];
  let optionalTo = -1;
  for (const [at, part] of parts.entries()) {
    if (at <= optionalTo) continue;
    if (part.kind === 'optional') optionalTo = at + part.length;
    // “during” can stand for “while”.
    else if (part.kind === 'literal' && part.text !== 'while') words.push(part.text);
  }
  return words;
}

function candidatesFor(form: FormId, asRequirement: boolean): Candidate[] {
  return patternsOf(FORMS[form], asRequirement).map((pattern) => {
    const [first, second] = pattern.parts;
    const keywords = keywordsOf(pattern.parts);
    const has = (word: string): boolean => pattern.parts.some((part) => part.kind === 'literal' && part.text === word);
    return {
      form,
      row: FORMS[form],
      parts: pattern.parts,
      range: pattern.range,
      keywords,
      keywordBits: bitsOf(keywords),
      onsets: onsetsOf(pattern.parts),
      openers: openersOf(first),
      hasTail: has('when') || has('while'),
      elidesWhile: has('while') && !has('during'),
      catchAll: first?.kind === 'hole' && first.spec.type === 'words' && second?.kind === 'optional',
    };
  });
}

function shortlist(all: readonly Candidate[]): Shortlist {
  const specific = all.filter(({ catchAll }) => !catchAll);
  return { all, specific, keyed: specific.filter(({ openers }) => openers) };
}

function makeIndex(place: Place): Index {
  const asRequirement = place === 'requirement';
  const all = formsIn(asRequirement ? 'condition' : place).flatMap((form) => candidatesFor(form, asRequirement));
  const words = new Set(all.flatMap(({ openers }) => openers ?? []));
  const openedBy = (word: string): Shortlist => shortlist(all.filter(({ openers }) => openers?.includes(word) ?? true));
  return {
    byOpener: new Map([...words].map((word) => [word, openedBy(word)])),
    open: shortlist(all.filter(({ openers }) => !openers)),
  };
}

const indexes = new Map<Place, Index>();

function indexOf(place: Place): Index {
  let index = indexes.get(place);
  if (!index) indexes.set(place, (index = makeIndex(place)));
  return index;
}

export function shortlistAt(place: Place, word: string): Shortlist {
  const { byOpener, open } = indexOf(place);
  return byOpener.get(word) ?? open;
}

/** The spellings that could fit a line beginning with `word`, in the table's order. */
export function candidatesAt(place: Place, word: string): readonly Candidate[] {
  return shortlistAt(place, word).all;
}

/** The words that begin a line here. */
export function keywordsIn(place: Place): string[] {
  return [...indexOf(place).byOpener.keys()];
}
