import type { Entity } from '../compiler/program/entity';
import { remembering } from '../compiler/text/remembering';
import type { Thing, World } from '../runtime/game';
import { here, isBlind, playerOf } from '../runtime/scope';
import { looseWords } from '../runtime/translated';
import { wordsOf } from './lexicon';

/** Words that the player has read, whether or not anything answers to them. */

const SMALL_WORDS = /^(..?|the|and|has|have|are|was|with|that|this|its|for|from|into|over|under|there|here)$/;
/** No description needs to mention these for a player to expect them. */
const EVERYWHERE = /^(floor|ground|wall|ceiling|sky|air)$/;

/** A word, and what it may be the plural of. */
export function singulars(word: string): string[] {
  const endings = [
    [/s$/, ''],
    [/es$/, ''],
    [/ies$/, 'y'],
    [/ves$/, 'f'],
    [/ves$/, 'fe'],
    [/men$/, 'man'],
  ] as const;
  return [word, ...endings.flatMap(([plural, singular]) => (plural.test(word) ? word.replace(plural, singular) : []))];
}

export const plurals = (word: string): string[] => [
  `${word}s`,
  `${word}es`,
  word.replace(/y$/, 'ies').replace(/fe?$/, 'ves'),
];

export const writtenProse = ({ firstTime, description }: Entity): string =>
  `${description?.text ?? ''} ${firstTime?.text ?? ''}`.replace(/\{.*?\}/g, '');

/** In the story's own language, which is the parser's. */
export const proseOf = ({ entity }: Thing): string => entity.originalProse ?? writtenProse(entity);

const wordsIn = remembering((thing: Thing): ReadonlySet<string> => {
  const own = wordsOf(proseOf(thing)).flatMap((word) => [word, ...word.split(/'s$|-/)]);
  const translated = thing.entity.originalProse === undefined ? '' : writtenProse(thing.entity);
  return new Set([...own, ...wordsOf(translated), ...looseWords(translated)].flatMap(singulars));
});

/** Whether the description of something in sight has a word, in either number. */
export function isInProse(world: World, scope: readonly Thing[], word: string): boolean {
  const seen = isBlind(world, playerOf(world), here(world)) ? [] : scope;
  return (
    !SMALL_WORDS.test(word) &&
    singulars(word).some((form) => EVERYWHERE.test(form) || seen.some((thing) => wordsIn(thing).has(form)))
  );
}
