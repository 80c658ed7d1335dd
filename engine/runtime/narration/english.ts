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

export function aName(world: World, thing: Thing): string {
  const definite = theName(world, thing);
  if (!definite.startsWith('the ') || thing.kind === 'room' || /['’]s /.test(thing.name)) return definite;
  if (isPlural(thing)) return `some ${thing.name}`;
  const soundsLikeVowel =
    /^(?!uni[^nm]|use|usu|ute|uku|eu|ewe|one\b|once)([aeiouàâäéèêîïôöü]|hour|hones|hono|heir)/i.test(thing.name);
  return `${soundsLikeVowel ? 'an' : 'a'} ${thing.name}`;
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
  return [isPlural(thing) ? 'them' : 'it'];
}
