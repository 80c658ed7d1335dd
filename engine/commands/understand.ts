import { findStockAction } from '../actions';
import type { Preposition } from '../actions/vocabulary';
import { foldTopic } from '../compiler/text/names';
import type { PatternPart } from '../language/grammar';
import type { Direction } from '../language/words';
import type { Argument, Command } from '../runtime/command';
import type { Thing, World } from '../runtime/game';
import { frameFor } from '../runtime/rules/frame';
import { here } from '../runtime/scope';
import { parserSays } from '../wordings/parser';
import { addFits, directionIn, type PhrasingMatch, type SlotWords } from './fitting';
import { redirect } from './guessing';
import { lexiconOf, type Phrasing, wordsOf } from './lexicon';
import {
  bestNamed,
  findThings,
  isOriginalName,
  NounContext,
  nothingFits,
  type NounResult,
  withoutFillers,
} from './nouns';
import type { Memory, ParseResult } from './reading';
import { isOriginalText, originalText } from './translated-names';

/** The entity that a topic names, which must be in sight, as in Sharpee. */
function topicEntity(
  { world, scope, memory }: NounContext,
  words: readonly string[],
  topics: Thing['topics'],
): Thing | undefined {
  if (topics.some(({ spellings }) => spellings.includes(foldTopic(words.join(' '))))) return undefined;
  const listed = scope.filter(({ id }) => topics.some(({ entity }) => entity === id));
  const [meant] = memory.pronouns.get(words.join(' ')) ?? [];
  const named = [listed, scope].flatMap((things) => bestNamed(world, things, withoutFillers(words)));
  const { program } = world.game;
  const original = named.find((thing) => !program.locale || isOriginalName(world, thing, withoutFillers(words)));
  const translated = program.locale && !isOriginalText(program, words.join(' ')) ? named[0] : undefined;
  return original ?? scope.find(({ id }) => id === meant) ?? translated;
}

/** Rules know a topic only by the story's own words for it. */
function inOriginal({ world, scope }: NounContext, fit: PhrasingMatch, listener: Thing | undefined): PhrasingMatch {
  const { program } = world.game;
  const fills = fit.fills.map((fill) => {
    const text = fill.words.join(' ');
    if (fill.takes !== 'text' || isOriginalText(program, text)) return fill;
    const isNamed = scope.some((thing) => isOriginalName(world, thing, withoutFillers(fill.words)));
    const original = isNamed ? undefined : originalText(program, text, listener);
    return original === undefined ? fill : { ...fill, words: wordsOf(original) };
  });
  return { ...fit, fills };
}

/** The first word of a stock pattern after its verb, where the action makes something of it. */
function prepositionIn({ action, parts, means }: Phrasing): Preposition | undefined {
  const prepositions = findStockAction(action)?.parsing?.prepositions;
  if (!prepositions) return undefined;
  const word = parts.slice(1).find(({ words }) => words.length > 0)?.words[0] ?? means[0]?.word ?? '';
  return Object.hasOwn(prepositions, word) ? prepositions[word] : undefined;
}

/** The things that the slots after the first name, one each. */
function findOthers(context: NounContext, fills: readonly SlotWords[]): NounResult {
  const things: Thing[] = [];
  for (const { words } of fills) {
    const found = findThings(context, words, 'using');
    if (!('things' in found)) return found;
    if (found.things.length > 1) return { problem: parserSays(context.world, 'one-only'), weight: 0 };
    if (!found.things[0]) return nothingFits(context.world);
    things.push(found.things[0]);
  }
  return { things };
}

function directionOf({ phrasing, fills }: PhrasingMatch): string | undefined {
  const typed = fills.find(({ takes }) => takes === 'direction')?.words[0];
  return directionIn(phrasing, typed ?? phrasing.means.find(({ slot }) => slot === 'direction')?.word);
}

/** Every slot of a story's own action. `things` are those of its noun slots, in order. */
function argumentsOf(fit: PhrasingMatch, things: readonly (Thing | undefined)[]): Argument[] {
  const nounSlots = fit.fills.filter(({ takes }) => takes === 'thing').map(({ slot }) => slot);
  const typed = fit.fills.map(({ slot, takes, words }): Argument => {
    if (takes === 'thing') return { slot, entity: things[nounSlots.indexOf(slot)]?.id };
    return { slot, word: takes === 'direction' ? directionOf(fit) : words.join(' ') };
  });
  return [...typed, ...fit.phrasing.means.filter(({ slot }) => !typed.some((given) => given.slot === slot))];
}

function read(context: NounContext, fit: PhrasingMatch, verb: string): ParseResult {
  const { world } = context;
  const { phrasing, fills } = fit;
  const { action, isStory, passage } = phrasing;
  if (passage) return { commands: [{ action, passage: passage[1] }] };
  const nounFills = fills.filter(({ takes }) => takes === 'thing');
  // `give the recipient the item` names its direct object last.
  if (!isStory && nounFills[0]?.slot === 'recipient' && nounFills[1]) nounFills.reverse();
  const rest = findOthers(context, nounFills.slice(1));
  if (!('things' in rest)) return rest;
  const [other] = rest.things;
  const found = nounFills[0] ? findThings(context, nounFills[0].words, action, other) : { things: [undefined] };
  if (!('things' in found)) return found;
  // As in Sharpee, `all` of nothing is understood and refused, and so takes a turn.
  if (found.things.length === 0)
    return { commands: [isStory ? { action, slots: [], manner: 'incomplete' } : { action, manner: 'several' }] };
  const isSeveral = 'several' in found;
  const meant = world.game.program.locale ? inOriginal(context, fit, found.things[0]) : fit;
  const topic = meant.fills.find(({ takes }) => takes === 'text')?.words;
  const commands = found.things.map((noun): Command => {
    const speaker = isStory ? world.game.actions.get(action) : noun;
    const isAbout = topic && (isStory || noun !== undefined);
    const second = (other ?? (isAbout ? topicEntity(context, topic, speaker?.topics ?? []) : undefined))?.id;
    const text = topic?.join(' ');
    if (isStory) return { action, noun: noun?.id, second, text, slots: argumentsOf(meant, [noun, ...rest.things]) };
    return redirect(world, {
      action,
      noun: noun?.id,
      second,
      text,
      direction: directionOf(fit) as Direction | undefined,
      ...phrasing.implied,
      preposition: prepositionIn(phrasing),
      manner: isSeveral ? 'several' : undefined,
      verb: isSeveral ? undefined : verb,
    });
  });
  return { commands };
}

function isAvailable(world: World, { isStory, action, passage }: Phrasing): boolean {
  if (passage) return passage[0] === here(world).id;
  return !isStory || world.game.actions.get(action)?.understood(world, frameFor(world)) === true;
}

/** Whether the words are all that comes before a phrasing's first slot. */
function leadsUpToSlot({ parts }: Phrasing, words: readonly string[]): boolean {
  const isTyped = (part: PatternPart, at: number): boolean => part.words.includes(words[at] ?? '');
  const firstSlot = parts.findIndex(({ slot }) => slot);
  const lead = parts.slice(0, Math.max(0, firstSlot)).filter((part, at) => !part.optional || isTyped(part, at));
  return lead.length === words.length && lead.every(isTyped);
}

/** A verb with its noun left off. */
function readBareVerb(world: World, phrasings: readonly Phrasing[], words: readonly string[]): ParseResult | undefined {
  const bare = phrasings.find((phrasing) => leadsUpToSlot(phrasing, words));
  const own = bare?.isStory ? world.game.actions.get(bare.action)?.action : undefined;
  if (own && (own.required.length > 0 || own.otherwise))
    return { commands: [{ action: own.name, slots: [], manner: 'incomplete' }] };
  return bare && (own ?? !findStockAction(bare.action)?.isOutOfWorld) ? { unfinished: words } : undefined;
}

/** `put key` or `give coin`: the first noun is there and the second is wanted. */
function readHalf(
  context: NounContext,
  phrasings: readonly Phrasing[],
  words: readonly string[],
): ParseResult | undefined {
  const half = phrasings.find(({ parts }) => parts[1]?.slot && parts[2]?.words[0] && parts[3]?.slot);
  const joiner = half?.parts[2]?.words[0];
  const noun = half && words.at(-1) === joiner ? words.slice(1, -1) : words.slice(1);
  if (!half || !joiner || noun.length === 0) return undefined;
  const found = findThings(context, noun, half.action);
  if (!('things' in found)) return found;
  return found.things.length > 0 ? { unfinished: [...words.slice(0, 1), ...noun, joiner] } : nothingFits(context.world);
}

/** English to commands. It changes nothing in the world. */
export function understand(
  world: World,
  words: readonly string[],
  memory: Memory = { pronouns: new Map() },
  isLenient = false,
): ParseResult {
  const { byVerb, open } = lexiconOf(world.game);
  const [verb = ''] = words;
  const keyed = (byVerb.get(verb) ?? []).filter((phrasing) => isAvailable(world, phrasing));
  const fits: PhrasingMatch[] = [];
  for (const phrasing of keyed) addFits(phrasing, words, fits);
  for (const phrasing of open) if (isAvailable(world, phrasing)) addFits(phrasing, words, fits);
  fits.sort((a, b) => a.phrasing.tier - b.phrasing.tier || b.literals - a.literals);
  const context = new NounContext(world, memory, isLenient);
  let failure: ParseResult | undefined;
  for (const fit of fits) {
    const parsed = read(context, fit, verb);
    if ('commands' in parsed) return parsed;
    // The reading that leaves the fewest words unexplained is most likely the one meant.
    const weightOf = (other: ParseResult): number => ('weight' in other ? other.weight : -1);
    if (!failure || weightOf(parsed) < weightOf(failure)) failure = parsed;
  }
  const partial = readBareVerb(world, keyed, words) ?? failure ?? readHalf(context, keyed, words);
  if (partial) return partial;
  // `swim`, where the story has `swim in the water`.
  const longer = words.length === 1 ? keyed.find(({ parts }) => parts.some(({ slot }) => slot))?.parts : undefined;
  const lead = longer?.slice(
    0,
    longer.findIndex(({ slot }) => slot),
  );
  if (lead) return { unfinished: lead.flatMap((part) => part.words.slice(0, part.optional ? 0 : 1)) };
  if (keyed.length > 0)
    return { problem: parserSays(world, 'misused', { typed: verb }), weight: 0, wrong: words.slice(1) };
  if (byVerb.has(verb)) return { problem: parserSays(world, 'not-here'), weight: 0 };
  if (bestNamed(world, context.scope, withoutFillers(words)).length > 0)
    return { problem: parserSays(world, 'noun-alone', { typed: words.join(' ') }), weight: 0 };
  return { problem: parserSays(world, 'no-verb', { typed: verb }), weight: 0, wrong: [verb] };
}
