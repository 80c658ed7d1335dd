import { lexiconOf, wordsOf } from '../commands/lexicon';
import { bestNamed, withoutFillers } from '../commands/nouns';
import { understand } from '../commands/understand';
import { remembering } from '../compiler/text/remembering';
import { STOCK_DIRECTIONS } from '../language/words';
import { sentencesIn } from '../nouns/words';
import type { Command } from '../runtime/command';
import type { Game, Thing, World } from '../runtime/game';
import { inScope, playerOf } from '../runtime/scope';

/** What the words of a failed command are: things, names that nothing has, or part of the verb. */

export const inSight = (world: World): Thing[] =>
  inScope(world, playerOf(world)).filter(({ id, kind }) => id !== world.player && kind !== 'room');

/** The words of a command, with each run that names something in sight as that thing. */
export function partsOf(world: World, words: readonly string[]): (string | Thing)[] {
  const [things, parts] = [inSight(world), [] as (string | Thing)[]];
  for (let from = 0; from < words.length;) {
    const ends = from === 0 ? [] : Array.from({ length: words.length - from }, (_, back) => words.length - back);
    const named = ends
      .map((end) => ({ end, thing: bestNamed(world, things, withoutFillers(words.slice(from, end)))[0] }))
      .find(({ thing }) => thing);
    parts.push(named?.thing ?? words[from] ?? '');
    from = named?.end ?? from + 1;
  }
  return parts;
}

/** The last word of each name and alias. */
export const nounsOf = ({ name, entity }: Thing): string[] =>
  [name, ...entity.aliases].flatMap((one) => wordsOf(one).slice(-1));

const allNouns = remembering((game: Game): ReadonlySet<string> => new Set(game.things.flatMap(nounsOf)));

/** Whether a word that names nothing in sight is the name of something else in the story. */
export const isElsewhere = ({ game }: World, word: string): boolean => allNouns(game).has(word);

const isTagged = (word: string, ...tags: readonly string[]): boolean =>
  tags.some((tag) => sentencesIn(word)[0]?.[0]?.tags.has(tag));

/** The words that lead from a verb to a thing. Out of a sentence, the tagger takes “under” for an adjective. */
const linksOf = remembering(
  (game: Game): ReadonlySet<string> =>
    new Set(
      lexiconOf(game)
        .phrasings.filter(({ isStory }) => !isStory)
        .flatMap(({ parts }) => parts.flatMap(({ words }, at) => (at > 0 && parts[at + 1]?.slot ? words : []))),
    ),
);

const isLink = ({ game }: World, word: string): boolean =>
  linksOf(game).has(word) || isTagged(word, 'Preposition', 'Conjunction');

/** Such as “with”, “down” and “quickly”, which say how a thing is done. */
export const isParticle = (world: World, word: string): boolean =>
  isLink(world, word) || isTagged(word, 'Adverb') || STOCK_DIRECTIONS.flat().some((name) => name === word);

export const isPronoun = (word: string): boolean => word !== 'my' && word !== 'me' && isTagged(word, 'Pronoun');

/** A name may begin with a direction, as the “north door” does, and have “of” inside. */
function couldBeName(world: World, run: readonly string[]): boolean {
  const last = run.at(-1);
  const joins = (word: string, at: number): boolean =>
    word !== 'of' && (at > 0 ? isLink(world, word) : isTagged(word, 'Preposition', 'Conjunction'));
  return last !== undefined && !isParticle(world, last) && !run.some(joins);
}

export interface MissingName {
  readonly name: string;
  /** The command as it would be with the player in the name's place. */
  readonly command?: Command | undefined;
}

/** The one run of words that keeps a command from being understood. */
export function missingName(world: World, words: readonly string[]): MissingName | undefined {
  for (let length = 1; length < words.length; length++)
    for (let from = 1; from + length <= words.length; from++) {
      const run = withoutFillers(words.slice(from, from + length));
      if (bestNamed(world, inSight(world), run).length > 0) continue;
      const read = understand(world, words.toSpliced(from, length, 'me'));
      if ('commands' in read && couldBeName(world, run)) return { name: run.join(' '), command: read.commands[0] };
    }
  return undefined;
}

/** A thing's name with no verb wants no fix: the reply has said what to type. */
export function lacksVerb(world: World, words: readonly string[]): boolean {
  const isVerb = lexiconOf(world.game).byVerb.has(words[0] ?? '');
  return !isVerb && bestNamed(world, inSight(world), withoutFillers(words)).length > 0;
}
