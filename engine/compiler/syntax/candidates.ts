import type { Context } from '../../language/context';
import { type FormId, FORMS, formsIn } from '../../language/forms';
import { type Part, type Pattern, patternsOf } from '../../language/spelling';

/** A context, or the conditions in their `must` spellings. */
export type Place = Context | 'requirement';

/** One spelling of one form, ready to match. */
export interface Candidate extends Pattern {
  readonly form: FormId;
  /** The words that it can begin with, unless it can begin with any. */
  readonly openers: readonly string[] | undefined;
  /** The words that it cannot do without, in order. */
  readonly keywords: readonly string[];
  /** It has a `when` or `while` tail, so those words are never part of a name in it. */
  readonly hasTail: boolean;
  /** It would fit nearly any line, so a line that is nearly something else must not get this far. */
  readonly catchAll: boolean;
}

interface Index {
  readonly all: readonly Candidate[];
  readonly open: readonly Candidate[];
  readonly byOpener: ReadonlyMap<string, readonly Candidate[]>;
}

function openersOf(first: Part): string[] | undefined {
  if (first.kind === 'literal') return [first.text];
  return first.kind === 'hole' ? first.choices?.map((words) => words[0]!) : undefined;
}

function keywordsOf(parts: readonly Part[]): string[] {
  const words: string[] = [];
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at]!;
    if (part.kind === 'optional') at += part.length;
    else if (part.kind === 'literal') words.push(part.text);
  }
  return words;
}

function candidatesFor(form: FormId, asRequirement: boolean): Candidate[] {
  return patternsOf(FORMS[form], asRequirement).map((pattern) => {
    const [first, second] = pattern.parts as [Part, Part?];
    return {
      form,
      parts: pattern.parts,
      range: pattern.range,
      keywords: keywordsOf(pattern.parts),
      openers: openersOf(first),
      hasTail: pattern.parts.some((part) => part.kind === 'literal' && (part.text === 'when' || part.text === 'while')),
      catchAll: first.kind === 'hole' && first.spec.type === 'words' && second?.kind === 'optional',
    };
  });
}

const indexes = new Map<Place, Index>();

function indexOf(place: Place): Index {
  let index = indexes.get(place);
  if (!index) {
    const asRequirement = place === 'requirement';
    const all = formsIn(asRequirement ? 'condition' : place).flatMap((form) => candidatesFor(form, asRequirement));
    const words = new Set(all.flatMap(({ openers }) => openers ?? []));
    const byOpener = new Map(
      [...words].map((word) => [word, all.filter(({ openers }) => openers?.includes(word) ?? true)]),
    );
    indexes.set(place, (index = { all, byOpener, open: all.filter(({ openers }) => !openers) }));
  }
  return index;
}

/** The spellings that could fit a line beginning with `word`, in the table's order. */
export function candidatesAt(place: Place, word: string): readonly Candidate[] {
  const { byOpener, open } = indexOf(place);
  return byOpener.get(word) ?? open;
}

/** The words that begin a line here. */
export function keywordsIn(place: Place): string[] {
  return [...indexOf(place).byOpener.keys()];
}
