import type { Thing, World } from '../game';

/** Articles, lists and verbs that agree. */

export function isPlural(thing: Thing): boolean {
  return thing.traits.plural !== undefined;
}

function isProper({ traits, entity }: Thing): boolean {
  return traits.proper !== undefined || entity.article === undefined;
}

export function theName(world: World, thing: Thing): string {
  if (thing.id === world.player) return 'yourself';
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
  if (!definite.startsWith('the ') || thing.kind === 'room' || /['’]s /.test(thing.name)) return definite;
  if (isPlural(thing)) return `some ${thing.name}`;
  const isVowel = (SPELLED_OUT.test(thing.name) ? VOWEL_LETTER : VOWEL_SOUND).test(thing.name);
  return `${isVowel ? 'an' : 'a'} ${thing.name}`;
}

export function listOf(words: readonly string[], conjunction = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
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

/** `verb` is written in the singular. */
export function pluralVerb(verb: string): string {
  return (
    PLURAL_VERBS.get(verb) ?? verb.replace(/(?<=[^aeiou]{2})ies$/, 'y').replace(/(?<=ss|x|zz|ch|sh|o)es$|(?<!s)s$/, '')
  );
}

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
