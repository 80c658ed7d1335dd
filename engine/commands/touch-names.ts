import { foldName } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import type { Thing, World } from '../runtime/game';
import { inScope, playerOf } from '../runtime/scope';
import { formsOf, isMetIn, looseWords } from '../runtime/translated';
import { wordsOf } from './lexicon';
import { writtenWords } from './spell';

/** A world, and the words that its player has read. Nothing is offered in words that they have not met. */
export interface Reader {
  readonly world: World;
  readonly read: ReadonlySet<string>;
}

export function hasWords(words: Reader['read'], text: string): boolean {
  return wordsOf(text).every((word) => ['', 's', "'s", "'"].some((ending) => words.has(word + ending)));
}

/** Its name and aliases, and then the noun of each. */
export function namesOf({ name, entity }: Thing): string[] {
  const names = [name, ...entity.aliases].map((one) => writtenWords(one).join(' '));
  return [...names, ...names.map((one) => one.replace(/ of .*/, '').replace(/.* /, ''))];
}

/** Without the forms that only put an article before the name. */
export function translatedNames({ entity }: Thing): string[] {
  const forms = formsOf(entity).map(foldName);
  const hasArticle = (form: string): boolean =>
    forms.some((other) => form.endsWith(` ${other}`) || form.endsWith(`'${other}`));
  return forms.filter((form, at) => form === forms[0] || at > 2 || !hasArticle(form));
}

/** The scripts in which no space need part a name from the next word. */
const UNSPACED = ['Han', 'Hira', 'Kana', 'Hang', 'Thai', 'Laoo', 'Khmr', 'Mymr']
  .map((code) => `\\p{scx=${code}}`)
  .join('');
const LETTER = `(?![${UNSPACED}])[\\p{L}-]`;

/** What is in sight, less the scenery that the player is yet to find by examining something else. */
export function noticedThings({ world, read }: Reader): Thing[] {
  const things = inScope(world, playerOf(world));
  const metIn = remembering((words: Reader['read']) => looseWords([...words].join(' ')));
  const isAmong = (words: Reader['read'], thing: Thing): boolean =>
    namesOf(thing).some((name) => hasWords(words, name)) ||
    translatedNames(thing).some((name) => isMetIn(metIn(words), name));
  const unread = things.filter((thing) => (thing.traits.scenery ?? thing.traits.unlisted) && !isAmong(read, thing));
  const findable = new Set(things.filter((thing) => !unread.includes(thing)));
  for (const { entity } of findable) {
    const words = new Set(wordsOf(entity.description?.text ?? ''));
    for (const thing of unread) if (isAmong(words, thing)) findable.add(thing);
  }
  // Scenery that no description leads to is listed, or touch could never reach it.
  return things.filter((thing) => !unread.includes(thing) || !findable.has(thing));
}

/** Cuts a text at the names of the things in sight. A whole name counts before another thing's noun. */
export function findNames(world: World, text: string): (readonly [text: string, thing: Thing | undefined])[] {
  const things = inScope(world, playerOf(world)).filter(({ id, kind }) => kind !== 'room' && id !== world.player);
  const names = things
    .flatMap((thing) => [...translatedNames(thing), ...namesOf(thing)].map((name, rank) => ({ name, rank, thing })))
    .sort((a, b) => b.name.length - a.name.length || a.rank - b.rank);
  const anyName = names
    .map(({ name }) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll("'", "['’]"))
    .join('|');
  return text
    .split(RegExp(`(?<!${LETTER})(${anyName || '$^'})(?!${LETTER})`, 'iu'))
    .map((piece, at) => [piece, at % 2 ? names.find(({ name }) => name === foldName(piece))?.thing : undefined]);
}
