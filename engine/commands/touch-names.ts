import { foldName } from '../compiler/text/names';
import type { Thing, World } from '../runtime/game';
import { inScope, playerOf } from '../runtime/scope';
import { wordsOf } from './lexicon';
import { writtenWords } from './spell';

/** A world, and the words that its player has read. Nothing is offered in words that they have not met. */
export interface Reader {
  readonly world: World;
  readonly read: ReadonlySet<string>;
}

export function hasRead({ read }: Reader, text: string): boolean {
  return wordsOf(text).every((word) => ['', 's', "'s"].some((ending) => read.has(word + ending)));
}

/** Its name and aliases, and then the noun of each. */
function namesOf({ name, entity }: Thing): string[] {
  const names = [name, ...entity.aliases].map((one) => writtenWords(one).join(' '));
  return [...names, ...names.map((one) => one.replace(/ of .*/, '').replace(/.* /, ''))];
}

/** What is in sight, less any scenery that no text has mentioned yet. */
export function noticedThings(reader: Reader): Thing[] {
  const { world } = reader;
  return inScope(world, playerOf(world)).filter(
    (thing) => !(thing.traits.scenery ?? thing.traits.unlisted) || namesOf(thing).some((name) => hasRead(reader, name)),
  );
}

/** Cuts a text at the names of the things in sight. A whole name counts before another thing's noun. */
export function findNames(world: World, text: string): (readonly [text: string, thing: Thing | undefined])[] {
  const things = inScope(world, playerOf(world)).filter(({ id, kind }) => kind !== 'room' && id !== world.player);
  const names = things
    .flatMap((thing) => namesOf(thing).map((name, rank) => ({ name, rank, thing })))
    .sort((a, b) => b.name.length - a.name.length || a.rank - b.rank);
  const anyName = names.map(({ name }) => name.replace(/[$()*+?[\\\]^{|}]/g, '\\$&')).join('|');
  return text
    .split(RegExp(`(?<![\\p{L}-])(${anyName || '$^'})(?![\\p{L}-])`, 'iu'))
    .map((piece, at) => [piece, at % 2 ? names.find(({ name }) => name === foldName(piece))?.thing : undefined]);
}
