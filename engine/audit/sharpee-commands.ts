import { findStockAction, nounCounts, PICKING_UP } from '../actions';
import { assumedSecond } from '../actions/queries';
import { remembering } from '../compiler/text/remembering';
import type { PatternPart } from '../language/grammar';
import type { Command } from '../runtime/command';
import { type Namer, writtenWords } from '../commands/spell';
import { inScope, isWithin, playerOf } from '../runtime/scope';
import type { Thing, World } from '../runtime/game';
import { namedBy } from '../runtime/thing';

/** Sharpee's parser is stricter than ours. These choose, among commands that mean the same here, one that it takes. */

const IGNORED: ReadonlySet<string> = new Set(['the', 'a', 'an', 'of']);
const PRONOUNS: ReadonlySet<string> = new Set(['it', 'him', 'her', 'them']);

const namesOf = remembering(({ name, entity }: Thing): string[][] => [name, ...entity.aliases].map(writtenWords));

/** Sharpee ranks a whole name and a whole alias alike, and both above any other choice of a thing's words. */
function matchRank(thing: Thing, words: readonly string[]): 0 | 1 | 2 {
  const names = namesOf(thing);
  if (!words.every((word) => IGNORED.has(word) || names.some((name) => name.includes(word)))) return 0;
  if (names.some((name) => name.join(' ') === words.join(' '))) return 2;
  return words.some((word) => !IGNORED.has(word)) ? 1 : 0;
}

/** `and` makes a list, `all` means everything, and a name ends at the pattern's next word, or after one before a slot. */
function wordings(thing: Thing, next: PatternPart | undefined): string[][] {
  const whole = namesOf(thing);
  const isSafe = (word: string, at: number): boolean =>
    word !== 'and' && !next?.words.includes(word) && (at > 0 || (word !== 'all' && !PRONOUNS.has(word)));
  const pooled = [...new Set(whole.flat())];
  const singles = whole.flatMap((name) => name.toReversed().map((word) => [word]));
  return [...whole, ...[...whole, pooled].map((name) => name.filter(isSafe)), ...singles].filter(
    (words) => words.length > 0 && words.every(isSafe) && (!next?.slot || words.length === 1),
  );
}

/** Names each thing so that Sharpee would take it for nothing else in sight. */
export function sharpeeNamer(world: World): Namer {
  const rivals = inScope(world, playerOf(world)).filter(({ kind }) => kind !== 'room');
  return (thing, next) =>
    wordings(thing, next)
      .find((words) => {
        const rank = matchRank(thing, words);
        return rank > 0 && rivals.every((rival) => rival === thing || matchRank(rival, words) < rank);
      })
      ?.join(' ');
}

/**
 * A step as Sharpee needs it: with its tool named, and no room for a noun. A tool in a bag must first be taken out,
 * which costs a turn, and so is only done if `mayFetch`.
 */
export function explicitly(world: World, command: Command, mayFetch: boolean): Command[] {
  const { things } = world.game;
  const noun = things[command.noun ?? -1];
  const action = findStockAction(command.action);
  if (!noun || !action || command.slots || command.second !== undefined) return [command];
  // With no noun an action is about the room, which Sharpee lets nobody name.
  if (noun.id === world.get(world.player) && noun.kind === 'room' && !action.noNoun && nounCounts(action).has(0))
    return [{ action: command.action }];
  const assumed = assumedSecond(action);
  const tool = assumed?.kind === 'named' ? namedBy(things, noun, assumed) : undefined;
  if (!tool || !isWithin(world, tool, playerOf(world))) return [command];
  const named = { ...command, second: tool.id };
  if (world.get(tool.id) === world.player) return [named];
  return mayFetch ? [{ action: PICKING_UP.name, noun: tool.id }, named] : [command];
}
