import { isPlayedIn, STOCK_ACTIONS } from '../actions';
import { going } from '../actions/going';
import type { Implied, StockAction } from '../actions/vocabulary/action';
import type { Grammar, Pattern } from '../compiler/program/actions';
import type { Entity } from '../compiler/program/entity';
import type { Program } from '../compiler/program/program';
import { foldName, foldTyped, splitArticle } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import { type PatternPart, patternShape, readPattern } from '../language/grammar';
import { STOCK_DIRECTIONS } from '../language/words';
import type { Game, Thing } from '../runtime/game';
import { formsOf, looseWords } from '../runtime/translated';

/** One way of saying an action. */
export interface Phrasing {
  readonly action: string;
  readonly parts: readonly PatternPart[];
  /** The same parts with their accents. */
  readonly written: readonly PatternPart[];
  /** The story's own come first, then Chord's, then our synonyms. */
  readonly tier: number;
  readonly isStory: boolean;
  readonly grammar?: Grammar;
  readonly means: Pattern['means'];
  readonly implied?: Implied | undefined;
  /** A passage, by its room and its place in that room's list. */
  readonly passage?: readonly [room: number, index: number];
}

export const SYNONYM = 2;

export interface Names {
  /** The full name and then each alias, as words. */
  readonly phrases: readonly (readonly string[])[];
  readonly words: ReadonlySet<string>;
}

/** Every word that a game understands. */
export interface Lexicon {
  readonly phrasings: readonly Phrasing[];
  readonly byVerb: ReadonlyMap<string, readonly Phrasing[]>;
  /** Those that begin with a slot, or with something optional. */
  readonly open: readonly Phrasing[];
  readonly names: readonly Names[];
  readonly known: ReadonlySet<string>;
}

export const FILLERS: ReadonlySet<string> = new Set(['the', 'a', 'an', 'some', 'my', 'that', 'this']);
export const SELF: ReadonlySet<string> = new Set(['me', 'myself', 'self', 'yourself']);
const SPECIAL = ['all', 'everything', 'but', 'except', 'and', 'it', 'him', 'her', 'them', ','];

const PLAIN_WORDS = /^[a-z]+(?: [a-z]+)*$/;

export function wordsOf(text: string): string[] {
  if (PLAIN_WORDS.test(text)) return text.split(' ');
  return foldTyped(text).match(/[\p{L}\p{N}\p{M}\p{S}_'&#-]+|[,?]/gu) ?? [];
}

function otherNumber(word: string, { traits }: Thing): string[] {
  const other = traits.singular?.other ?? traits.plural?.other;
  if (other) return wordsOf(other).slice(-1);
  if (traits.singular) return [word.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=s|x|z|ch|sh)$/, 'e') + 's'];
  return traits.plural ? [word.replace(/s$/, '')] : [];
}

function namesOf(thing: Thing): Names {
  const phrases = [thing.name, ...thing.entity.aliases].map((name) =>
    wordsOf(splitArticle(name).bare).filter((word) => word !== ','),
  );
  const words = phrases.flat();
  const parts = words.flatMap((word) =>
    /[-']/.test(word) ? [...word.split('-'), word.replace(/'s$/, ''), word.replaceAll("'", '')] : [],
  );
  return { phrases, words: new Set([...words, ...parts, ...otherNumber(phrases[0]?.at(-1) ?? '', thing)]) };
}

/** As they are typed, whole and cut at their apostrophes. */
export const translatedWords = (entity: Entity): string[] =>
  formsOf(entity).flatMap((form) => [...wordsOf(form), ...looseWords(form)]);

/** A passage has no slots: its “the” is a word that the player can leave out. */
function asWords(part: PatternPart): PatternPart[] {
  const { slot, optional } = part;
  return slot
    ? [
        { words: ['the'], optional: true },
        { words: [slot], optional },
      ]
    : [part];
}

function listPhrasings(program: Program): Phrasing[] {
  const shapes = (removals: Program['removals']): Set<string> =>
    new Set(removals.map(({ action, pattern }) => `${action}:${patternShape(pattern)}`));
  const [removed, disowned] = [shapes(program.removals), shapes(program.removals.filter((one) => !one.isStockOnly))];
  const phrasing = (action: string, text: string, rest: Omit<Phrasing, 'action' | 'parts' | 'written'>): Phrasing[] => {
    if (removed.has(`${action}:${patternShape(text)}`) && rest.tier > 0) return [];
    const parts = rest.passage ? readPattern(text).flatMap(asWords) : readPattern(text);
    const folded = (fold: (word: string) => string): PatternPart[] =>
      parts.map((part) => ({ ...part, words: part.words.map(fold) }));
    return [{ action, parts: folded(foldTyped), written: folded(foldName), ...rest }];
  };
  const actions = STOCK_ACTIONS.filter((action) => isPlayedIn(action, program));
  const stock = ({ name, parsing }: StockAction, texts: readonly string[] = [], tier = 1): Phrasing[] =>
    texts.flatMap((text) =>
      phrasing(name, text, { tier, isStory: false, means: [], implied: parsing?.implies?.[text] }),
    );
  const own = (action: string, grammar: Grammar): Phrasing[] => {
    const base = program.actions.find(({ name }) => name === action)?.grammar;
    const merged =
      base && base !== grammar
        ? {
            ...grammar,
            slots: [
              ...grammar.slots.filter(({ name }) => !base.slots.some((slot) => slot.name === name)),
              ...base.slots,
            ],
            directions: [...grammar.directions, ...base.directions],
          }
        : grammar;
    return grammar.patterns
      .filter(
        ({ text, cardinality }) =>
          !cardinality && !(base === grammar && disowned.has(`${action}:${patternShape(text)}`)),
      )
      .flatMap(({ text, means }) =>
        phrasing(action, text, { tier: 0, isStory: base !== undefined, grammar: merged, means }),
      );
  };
  return [
    ...program.entities.flatMap(({ passages = [] }, room) =>
      passages.flatMap(({ patterns }, index) =>
        patterns.flatMap((text) =>
          phrasing(going.name, text, { tier: -1, isStory: false, means: [], passage: [room, index] }),
        ),
      ),
    ),
    ...program.actions.flatMap(({ name, grammar }) => own(name, grammar)),
    ...program.extensions.flatMap(({ action, grammar }) => own(action, grammar)),
    ...actions.flatMap((action) => stock(action, action.grammar)),
    // A story that takes some of an action's grammar away does not want it back under another name.
    ...actions
      .filter(({ name }) => !program.removals.some(({ action }) => action === name))
      .flatMap((action) => stock(action, action.synonyms, SYNONYM)),
  ];
}

export const phrasingsOf: (program: Program) => readonly Phrasing[] = remembering(listPhrasings);

export const lexiconOf: (game: Game) => Lexicon = remembering((game: Game) => {
  const phrasings = phrasingsOf(game.program);
  const isOpen = ({ parts: [first] }: Phrasing): boolean => !first || first.slot !== undefined || first.optional;
  const byVerb = new Map<string, Phrasing[]>();
  for (const phrasing of phrasings)
    if (!isOpen(phrasing))
      for (const word of phrasing.parts[0]?.words ?? []) byVerb.set(word, [...(byVerb.get(word) ?? []), phrasing]);
  const names = game.things.map(namesOf);
  const known = new Set([
    ...FILLERS,
    ...SELF,
    ...SPECIAL,
    ...STOCK_DIRECTIONS.flat(),
    ...phrasings.flatMap(({ parts, grammar }) => [
      ...parts.flatMap(({ words }) => words),
      ...(grammar?.directions.flat() ?? []),
    ]),
  ]);
  for (const { words } of names) for (const word of words) known.add(word);
  for (const { entity } of game.things) for (const word of translatedWords(entity)) known.add(word);
  return { phrasings, byVerb, open: phrasings.filter(isOpen), names, known };
});
