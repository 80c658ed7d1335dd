import { expectedSecond } from '../actions/queries';
import { unlocking } from '../actions/unlocking';
import { byId } from '../compiler/program/ids';
import { STOCK_DIRECTIONS } from '../language/words';
import type { Command } from '../runtime/command';
import type { World } from '../runtime/game';
import { listOf } from '../runtime/narration/english';
import { findTopic } from '../runtime/rules/topics';
import { namedBy } from '../runtime/thing';
import { parserSays } from '../wordings/parser';
import { prose } from '../wordings/prose';
import { withCaution } from './caution';
import { EVERYDAY_WORDS, isOnlyManners, rewordings } from './everyday';
import { isSensible } from './guessing';
import { FILLERS, lexiconOf, translatedWords, wordsOf } from './lexicon';
import { NounContext, SOMEONE } from './nouns';
import { isInProse } from './prose';
import type { Memory, Problem, Reading, Unfinished } from './reading';
import { wordsNear } from './slips';
import { spellings } from './spell';
import { understand } from './understand';
import { isHopeless, takenOver } from './using';
import { knownRooms } from './wayfinding';

/** What a player plainly means, where the story's grammar makes nothing of it. */

const [MOST_WORDINGS, MOST_WORDS, MOST_SLIPS, MOST_SPLITS] = [60, 30, 3, 4];

/** It has free text that names no topic and no setting. Any words at all would have done. */
export function isIdleText(world: World, command: Command): boolean {
  if (command.text === undefined || command.slots || command.order) return false;
  const noun = world.game.things[command.noun ?? -1];
  return !noun || !(findTopic(noun.topics, command) ?? noun.states.includes(command.text));
}

function isDoubtful(world: World, reading: Reading): boolean {
  const [command] = 'commands' in reading ? reading.commands : [];
  return command !== undefined && (isIdleText(world, command) || isHopeless(world, command));
}

const isFailure = (reading: Reading): reading is Problem | Unfinished =>
  'problem' in reading || 'unfinished' in reading;

/** Of complaints, the best is about a noun, with the fewest words left over. A question beats one about the verb. */
function badnessOf(failure: Problem | Unfinished): number {
  if ('unfinished' in failure) return MOST_WORDS;
  return failure.weight || (failure.wrong ? Infinity : MOST_WORDS + 1);
}

function mentioned(world: World, reading: Reading, words?: string): Reading {
  const [command] = 'commands' in reading ? reading.commands : [];
  return command ? { ...reading, assumed: words ?? spellings(world.game, command)[0] } : reading;
}

/** Tries the everyday wordings, nearest first, and then each again with looser names. Failing that, gives the best failure. */
function reworded(context: NounContext, typed: string): Reading {
  const { world, memory } = context;
  /** With whether something was taken for granted on the way. */
  const wordings = new Map([[typed, false]]);
  const [failures, answers, doubtful] = [[] as (Problem | Unfinished)[], [] as Reading[], [] as Reading[]];
  for (const isLenient of [false, true])
    for (const [text, isAssumed] of wordings) {
      const words = wordsOf(text);
      const parsed = understand(world, words, memory, isLenient);
      const told = isAssumed || words.includes(SOMEONE) ? mentioned(world, parsed) : parsed;
      if (isFailure(parsed)) failures.push(parsed);
      else if (isDoubtful(world, parsed)) doubtful.push(told);
      else if ('commands' in parsed || doubtful.length === 0) return told;
      const own = 'commands' in parsed ? parsed.commands.flatMap((command) => takenOver(world, command) ?? []) : [];
      for (const next of isLenient || wordings.size > MOST_WORDINGS ? [] : [...own, ...rewordings(context, text)]) {
        const [only, ...others] = [next ?? []].flat();
        if (typeof only === 'string') {
          if (others.length > 0) return { options: [only, ...(others as string[])] };
          const plainer = wordsOf(only).join(' ');
          wordings.set(plainer, wordings.get(plainer) ?? (isAssumed || only !== next));
        } else if (only && isFailure(only)) failures.push(only);
        else if (only && 'answer' in only) answers.push(only);
        else if (only) return only;
      }
    }
  const asked = failures.slice(0, 1).filter((failure) => 'unfinished' in failure);
  return (
    [...doubtful, ...asked, ...answers][0] ??
    failures.reduce((best, other) => (badnessOf(other) < badnessOf(best) ? other : best))
  );
}

/** `take lamp and go north`. The second half is read when its turn comes, so it need only begin like a command. */
function split(context: NounContext, words: readonly string[]): Reading | undefined {
  const { byVerb } = lexiconOf(context.world.game);
  const isText = 'commands' in understand(context.world, words, context.memory);
  const beginsCommand = (at: number): boolean => {
    const text = words.slice(at).join(' ');
    if (isOnlyManners(text)) return false;
    const rest = reworded(context, text);
    const isLone = at === words.length - 1;
    // Free text ends only at a verb with something after it, unless a topic has come first.
    if (isText && (isLone || !byVerb.has(words[at] ?? ''))) {
      const before = reworded(context, words.slice(0, at - 1).join(' '));
      if (isDoubtful(context.world, before) || withCaution(context.world, rest) !== rest) return false;
    }
    // A lone verb is more likely a noun, and in free text so is anything that is not a whole command.
    if (isText || isLone) return !isFailure(rest);
    return (
      byVerb.has(words[at] ?? '') || !('problem' in rest) || (rest.weight > 0 && !rest.wrong?.includes(words[at] ?? ''))
    );
  };
  const joints = words.flatMap((word, at) => ((word === 'and' || word === ',') && at > 0 && words[at + 1] ? at : []));
  const halves = (at: number): string[] => [words.slice(0, at), words.slice(at + 1)].map((half) => half.join(' '));
  const isWhole = (text = ''): boolean => !isFailure(reworded(context, text));
  const at = joints
    .filter((joint) => beginsCommand(joint + 1))
    .slice(0, MOST_SPLITS)
    .find((joint) => isWhole(halves(joint)[0]));
  return at === undefined ? undefined : { sentences: halves(at) };
}

/** A word that the story does not know, and that is one slip from a verb or from the name of something known. */
function withoutSlip(context: NounContext, words: readonly string[], failure: Problem, slips: number): Reading {
  const { world, scope } = context;
  const { known, names, phrasings } = lexiconOf(world.game);
  const slip = failure.wrong?.find(
    (word) => !known.has(word) && !EVERYDAY_WORDS.has(word) && !isInProse(world, scope, word),
  );
  if (slip === undefined || slips >= MOST_SLIPS) return failure;
  const near = wordsNear(slip, [
    ...STOCK_DIRECTIONS.flat(),
    ...FILLERS,
    ...EVERYDAY_WORDS,
    ...[...scope, ...knownRooms(context)].flatMap(({ id, entity }) => [
      ...byId(names, id).words,
      ...translatedWords(entity),
    ]),
    ...phrasings.flatMap(({ parts }) => parts.flatMap((part) => part.words)),
  ]);
  const readings = near.flatMap((word) => {
    const mended = words.map((typed) => (typed === slip ? word : typed));
    const reading = interpret(context, mended, slips + 1);
    return 'problem' in reading ? [] : { word, reading, mended: mended.join(' ') };
  });
  const likely = readings.filter(
    ({ reading }) => 'commands' in reading && reading.commands.every((one) => isSensible(world, one)),
  );
  const [first, ...others] = likely.length > 0 ? likely : readings;
  const meaningOf = ({ reading }: (typeof readings)[number]): string =>
    JSON.stringify(
      'commands' in reading &&
        reading.commands.map(({ action, noun, second, direction }) => [action, noun, second, direction]),
    );
  if (first && others.every((other) => meaningOf(other) === meaningOf(first)))
    return mentioned(world, first.reading, ('assumed' in first.reading && first.reading.assumed) || first.mended);
  const meant = listOf(
    world,
    readings.map(({ word }) => prose(world.game.program.locale, 'quoted', { words: word })),
    'or',
  );
  return first
    ? { ...failure, problem: parserSays(world, 'slip', { problem: failure.problem, words: meant }) }
    : failure;
}

/** Only UNLOCK finds its own key. */
function withKey(world: World, reading: Reading): Reading {
  const [command, more] = 'commands' in reading ? reading.commands : [];
  if (command?.action !== unlocking.name || command.slots || command.second !== undefined || more) return reading;
  const [lock, role] = [world.game.things[command.noun ?? -1], expectedSecond(unlocking)];
  const key = lock && role && world.is(lock.locked) ? namedBy(world.game.things, lock, role) : undefined;
  return key && world.get(key.id) === world.player
    ? mentioned(world, { commands: [{ ...command, second: key.id }] })
    : reading;
}

function interpret(context: NounContext, words: readonly string[], slips: number): Reading {
  const reading = split(context, words) ?? reworded(context, words.join(' '));
  return 'problem' in reading ? withoutSlip(context, words, reading, slips) : reading;
}

/** Whatever the story's own grammar makes of some words stands, unless it can come to nothing. */
export function readWords(world: World, words: readonly string[], memory: Memory): Reading {
  const plain = understand(world, words, memory);
  const stands = words.length > MOST_WORDS || (!isFailure(plain) && !isDoubtful(world, plain));
  const read = (): Reading => withCaution(world, interpret(new NounContext(world, memory, true), words, 0));
  return withKey(world, stands ? plain : read());
}
