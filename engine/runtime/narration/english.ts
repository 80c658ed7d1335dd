import { listIn, prose } from '../../wordings/prose';
import type { Filling } from '../../wordings/wording';
import type { Thing, World } from '../game';

/** Articles, lists and verbs that agree. */

export function isPlural(thing: Thing): boolean {
  return thing.traits.plural !== undefined;
}

function isProper({ traits, entity }: Thing): boolean {
  return traits.proper !== undefined || entity.article === undefined;
}

export function theName(world: World, thing: Thing): string {
  if (thing.id === world.player) return prose(world.game.program.locale, 'yourself');
  if (thing.entity.shown) return thing.entity.shown.definite;
  return isProper(thing) && (thing.traits.proper || /^\p{Lu}/u.test(thing.name) || !/^\p{Ll}/u.test(thing.name))
    ? thing.name
    : `the ${thing.name}`;
}

/** A letter by itself, or capitals that are too few or too bare of vowels to be said as a word. */
const SPELLED_OUT = /^([a-zA-Z](?![\p{L}'’])|([A-Z]{2,3}|[^\WAEIOUa-z\d_]+)(?!\p{L}))/u;
const VOWEL_LETTER = /^[aefhilmnorsx]/i;
const VOWEL_SOUND =
  /^(?!uni[^nm]|u[bfkrstv][aeiou]|eu|ewe|one\b|once|oui)([aeiouàâäéèêîïôöü8]|hour|hones|hono|heir|1[18](\d\d)?(?!\d))/i;

export function aName(world: World, thing: Thing): string {
  const definite = theName(world, thing);
  if (thing.id === world.player) return definite;
  if (thing.entity.shown) return thing.entity.shown.indefinite;
  if (!definite.startsWith('the ') || thing.kind === 'room' || /['’]s /.test(thing.name)) return definite;
  if (isPlural(thing)) return `some ${thing.name}`;
  const isVowel = (SPELLED_OUT.test(thing.name) ? VOWEL_LETTER : VOWEL_SOUND).test(thing.name);
  return `${isVowel ? 'an' : 'a'} ${thing.name}`;
}

export function listOf({ game }: World, words: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return listIn(game.program.locale, words, conjunction);
}

const PLURAL_VERBS: ReadonlyMap<string, string> = new Map([
  ['is', 'are'],
  ["isn't", "aren't"],
  ['was', 'were'],
  ["wasn't", "weren't"],
  ['has', 'have'],
  ["hasn't", "haven't"],
  ["doesn't", "don't"],
]);

function pluralVerb(verb: string): string {
  return (
    PLURAL_VERBS.get(verb) ?? verb.replace(/(?<=[^aeiou]{2})ies$/, 'y').replace(/(?<=ss|x|zz|ch|sh|o)es$|(?<!s)s$/, '')
  );
}

/** `verb` is written in the singular, or by a translation in both numbers: `est/sont`. */
export function agreeing(verb: string, isMany: boolean): string {
  const [one = verb, many] = verb.includes('/') ? verb.split('/') : [];
  return isMany ? (many ?? pluralVerb(one)) : one;
}

export function nameWith(world: World, thing: Thing, article: string | undefined): string {
  if (article !== undefined) return article === 'the' ? theName(world, thing) : aName(world, thing);
  const isNameless = world.game.program.locale && thing.id === world.player;
  return thing.entity.shown?.name ?? (isNameless ? theName(world, thing) : thing.name);
}

/** A thing, for the markers of a stock text. */
export const naming =
  (world: World, thing: Thing): Filling =>
  ({ verb, article }) =>
    verb ? agreeing(verb, isPlural(thing)) : nameWith(world, thing, article);

const OBJECT_PRONOUNS: ReadonlyMap<string | undefined, string> = new Map([
  ['he', 'him'],
  ['she', 'her'],
  ['it', 'it'],
  ['they', 'them'],
]);

/** The words by which a player can refer back to a thing. */
export function objectPronouns(world: World, thing: Thing): string[] {
  const set = thing.entity.pronouns;
  const word =
    world.game.program.pronounSets.find(({ name }) => name === set)?.forms.object || OBJECT_PRONOUNS.get(set);
  if (word) return [word];
  if (thing.kind === 'person') return ['him', 'her', 'them', 'it'];
  if (/^(pair|set|bunch|pile) of /.test(thing.name)) return ['it', 'them'];
  return [isPlural(thing) ? 'them' : 'it'];
}
