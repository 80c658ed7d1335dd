import { byId } from '../compiler/program/ids';
import type { Thing, World } from '../runtime/game';
import { stockText } from '../runtime/narration/wording';
import { inScope, isWithin, playerOf } from '../runtime/scope';
import { parserSays } from '../wordings/parser';
import { isAmongAll, isPreferred } from './guessing';
import { FILLERS, lexiconOf, SELF } from './lexicon';
import { isInProse, plurals, singulars } from './prose';
import type { Choices, Memory, Problem } from './reading';
import { LEAST_ORIGINAL, translatedCloseness } from './translated-names';

/** What the words of one command are looked up in. */
export class NounContext {
  private inScope: Thing[] | undefined;

  constructor(
    readonly world: World,
    readonly memory: Memory,
    /** It also takes plurals, adjectives from the prose, and naming by place. Sharpee's own reading has to come first. */
    readonly isLenient: boolean,
  ) {}

  /** Lazy, since most commands name nothing. */
  get scope(): readonly Thing[] {
    this.inScope ??= inScope(this.world, playerOf(this.world));
    return this.inScope;
  }
}

export type NounResult = { readonly things: readonly Thing[]; readonly several?: true } | Problem | Choices;

/** Whoever is there. */
export const SOMEONE = 'someone';
export const nothingFits = (world: World): Problem => ({
  problem: stockText(world, 'action-all-of-nothing'),
  weight: 0,
});

/** How well some words name a thing: 0 not at all, 4 for its whole name. */
function closeness(world: World, thing: Thing, words: readonly string[]): number {
  const { phrases, words: known } = byId(lexiconOf(world.game).names, thing.id);
  if (!words.every((word) => known.has(word)))
    return thing.entity.shown && !PRONOUNS.has(words.join(' '))
      ? translatedCloseness(world.game.program, thing, words)
      : 0;
  const exact = phrases.findIndex(
    (phrase) => phrase.length === words.length && phrase.every((word, at) => word === words[at]),
  );
  if (thing.kind === 'room') return exact >= 0 ? 1 : 0.5;
  if (exact >= 0) return exact === 0 ? 4 : 3;
  return phrases.some((phrase) => phrase.at(-1) === words.at(-1)) ? 2 : 1;
}

export const isOriginalName = (world: World, thing: Thing | undefined, words: readonly string[]): boolean =>
  thing !== undefined && closeness(world, thing, words) >= LEAST_ORIGINAL;

export function bestNamed(world: World, things: readonly Thing[], words: readonly string[]): Thing[] {
  let best: Thing[] = [];
  let most = 0.1;
  for (const thing of things) {
    const score = closeness(world, thing, words);
    if (score > most) [best, most] = [[thing], score];
    else if (score === most) best.push(thing);
  }
  return best;
}

export function withoutFillers(words: readonly string[]): readonly string[] {
  return words.length > 1 && FILLERS.has(words[0] ?? '') ? words.slice(1) : words;
}

function notFound({ world, scope }: NounContext, words: readonly string[]): Problem {
  const { known } = lexiconOf(world.game);
  const strange = words.find((word) => !known.has(word));
  const [weight, wrong] = [words.length, strange ? [strange] : words];
  const typed = wrong.join(' ');
  const noun = words.at(-1) ?? '';
  const isThing = bestNamed(world, scope, [noun]).some(({ kind }) => kind !== 'room');
  if (isThing && !strange && words.some((word) => FILLERS.has(word) || lexiconOf(world.game).byVerb.has(word)))
    return { problem: parserSays(world, 'vague', { typed }), weight, wrong };
  if (!isThing && isInProse(world, scope, noun) && isInProse(world, scope, strange ?? noun))
    return { problem: parserSays(world, 'unimportant'), weight: weight - 0.5, wrong, isUnimportant: true };
  return { problem: parserSays(world, strange ? 'no-word' : 'unseen', { typed }), weight, wrong };
}

/** What else each pronoun may stand in for, where it has no meaning of its own. */
const PRONOUNS: ReadonlyMap<string, readonly string[]> = new Map<string, readonly string[]>([
  ...['it', 'that', 'this', 'that one', 'this one'].map((word) => [word, ['it', 'them']] as const),
  ...['them', 'those', 'these', 'both', 'them both'].map((word) => [word, ['them', 'it']] as const),
  ...['him', 'her', SOMEONE].map((word) => [word, [word]] as const),
]);

/** With no earlier meaning, `him`, `her` or `someone` is whoever in sight it could be. */
function peopleFor({ world, scope }: NounContext, pronoun: string): Thing[] {
  const ruledOut = { him: 'she', her: 'he', [SOMEONE]: '' }[pronoun];
  const partner = world.game.cast?.partnerOf(world, playerOf(world));
  if (ruledOut === '' && partner) return [partner];
  return scope.filter(
    ({ kind, id, entity }) =>
      ruledOut !== undefined && kind === 'person' && id !== world.player && entity.pronouns !== ruledOut,
  );
}

function findByPronoun(context: NounContext, pronoun: string, action: string): NounResult {
  const { world, scope, memory } = context;
  const meant = (PRONOUNS.get(pronoun) ?? [pronoun]).map((word) => memory.pronouns.get(word)).find(Boolean);
  const things = meant?.map((id) => world.thing(id)).filter((thing) => scope.includes(thing)) ?? [];
  if (things.length > 0) return { things };
  const people = meant && pronoun !== SOMEONE ? [] : peopleFor(context, pronoun);
  if (people.length > 0) return oneOf(context, people, action);
  if (pronoun === SOMEONE) return { problem: parserSays(world, 'nobody'), weight: 1 };
  const problem = parserSays(world, meant ? 'pronoun-gone' : 'pronoun-unset', { typed: pronoun });
  return { problem, weight: 0.5, wrong: [pronoun] };
}

function oneOf({ world, memory }: NounContext, best: readonly Thing[], action: string): NounResult {
  const chosen = best.filter(({ id }) => memory.chosen?.includes(id));
  if (chosen.length > 1) return { things: chosen, several: true };
  const narrowed = [best, chosen, best.filter((thing) => isPreferred(world, thing, action))].find(
    ({ length }) => length === 1,
  );
  return narrowed ? { things: narrowed } : { choices: best };
}

const MOST_LOOSE_WORDS = 8;
const PLACED =
  /^(.+?) (?:that is |which is |that's |lying )?(?:(in|inside|on|from|off|out of)|under|behind|near|by|beside|next to) (?:of )?(.+)/;
const COUNTED = /^(?:(both|each|every|two|three|four)|any|either|one|another|other)(?: of)?(?: the)? (.+)/;
const DETERMINER = /^(the|an?|some|my|your|his|her|its|their|these|those|of|ones?|.+'s)$/;

/** `both apples`, `the letter on the table`, `the jar of honey`, `the battered lantern`. */
function findLoosely(context: NounContext, words: readonly string[], action: string): NounResult | undefined {
  const { world, scope } = context;
  const [text, noun = ''] = [words.join(' '), words.at(-1)];
  const found = (name = ''): NounResult | undefined => {
    const result = name ? findOne(context, name.split(' '), action) : undefined;
    return result && !('problem' in result) ? result : undefined;
  };
  const listIn = (result: NounResult | undefined): readonly Thing[] =>
    (result && ('things' in result ? result.things : 'choices' in result && result.choices)) || [];
  const [, isAll, counted] = COUNTED.exec(text) ?? [];
  const some = listIn(found(counted));
  if (some.length > 0) return isAll ? { things: some, several: true } : { things: some.slice(0, 1) };
  const forms = [...singulars(noun), ...plurals(noun)];
  const things = [...new Set(forms.flatMap((form) => bestNamed(world, scope, [...words.slice(0, -1), form])))];
  const suited = things.filter((thing) => isPreferred(world, thing, action));
  if (things.length > 1 && noun.endsWith('s')) return { things: suited.length > 0 ? suited : things, several: true };
  if (things.length > 0) return oneOf(context, things, action);
  const [, name, isInside, place] = PLACED.exec(text) ?? [];
  if (name && place) {
    const [result, holders] = [found(name), listIn(found(place))];
    const there = listIn(result).filter((thing) =>
      holders.some((holder) => holder === thing || isWithin(world, thing, holder)),
    );
    if (there.length > 0)
      return result && 'several' in result ? { things: there, several: true } : oneOf(context, there, action);
    const isIdle =
      holders.length > 0
        ? !isInside
        : place.split(' ').every((word) => DETERMINER.test(word) || isInProse(world, scope, word));
    return isIdle ? result : undefined;
  }
  const isIdle = (word: string): boolean =>
    DETERMINER.test(word) ||
    (word !== noun && isInProse(world, scope, word) && bestNamed(world, scope, [word]).length === 0);
  const kept = words.filter((word) => !isIdle(word));
  const [whole, part] = text.split(' of ');
  return (
    (kept.length < words.length ? found(kept.join(' ')) : undefined) ??
    (part ? (found(part) ?? found(whole)) : undefined)
  );
}

function findOne(context: NounContext, typed: readonly string[], action: string): NounResult {
  const { world, scope, memory } = context;
  const words = withoutFillers(typed);
  const [first = ''] = words;
  if (words.length === 1 && SELF.has(first)) return { things: [playerOf(world)] };
  let best = bestNamed(world, scope, typed);
  if (words !== typed && !isOriginalName(world, best[0], typed)) {
    const bare = bestNamed(world, scope, words);
    if (best.length === 0 || isOriginalName(world, bare[0], words)) best = bare;
  }
  if (best.length === 1) return { things: best };
  if (best.length > 1) return oneOf(context, best, action);
  const text = typed.join(' ');
  if (PRONOUNS.has(text) || memory.pronouns.has(text)) return findByPronoun(context, text, action);
  const isLoose = context.isLenient && words.length <= MOST_LOOSE_WORDS;
  return (isLoose ? findLoosely(context, words, action) : undefined) ?? notFound(context, words);
}

function findAll(context: NounContext, words: readonly string[], action: string, source?: Thing): NounResult {
  const { world, scope } = context;
  const but = words.findIndex((word) => word === 'but' || word === 'except');
  const spared =
    but > 0 ? findThings(context, words.slice(but + (words[but + 1] === 'for' ? 2 : 1)), action) : { things: [] };
  if (!('things' in spared)) return spared;
  const kind = words
    .slice(1, but > 0 ? but : undefined)
    .filter((word) => word !== 'of' && word !== ',' && !FILLERS.has(word));
  const isOfKind = (thing: Thing): boolean =>
    kind.every((word) => singulars(word).some((form) => closeness(world, thing, [form]) > 0));
  const things = scope.filter(
    (thing) => isAmongAll(world, thing, action, source) && !spared.things.includes(thing) && isOfKind(thing),
  );
  return things.length > 0 || kind.length === 0 ? { things, several: true } : nothingFits(world);
}

/**
 * The things that a noun phrase means: one, a list, or `all` with any exceptions, which may come to nothing. `source` is
 * the command's second noun.
 */
export function findThings(context: NounContext, words: readonly string[], action: string, source?: Thing): NounResult {
  const find = (part: readonly string[]): NounResult =>
    part[0] === 'all' || part[0] === 'everything'
      ? findAll(context, part, action, source)
      : findOne(
          context,
          part.filter((word) => word !== ','),
          action,
        );
  const whole = find(words);
  if (!('problem' in whole) || !words.some((word) => word === 'and' || word === ',')) return whole;
  const things = new Set<Thing>();
  for (const part of words
    .join(' ')
    .split(/(?:^| )(?:and|,)(?= |$)/)
    .map((text) => text.split(' ').filter(Boolean))) {
    const found = part.length > 0 ? find(part) : { things: [] };
    if (!('things' in found)) return found;
    for (const thing of found.things) things.add(thing);
  }
  return things.size > 0 ? { things: [...things], several: true } : whole;
}
