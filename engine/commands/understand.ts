import { findStockAction, slotContent } from '../actions';
import type { PatternPart } from '../language/grammar';
import type { Preposition } from '../actions/vocabulary';
import { type Direction, STOCK_DIRECTIONS } from '../language/words';
import { nearest } from '../compiler/text/suggest';
import type { Argument, Command } from '../runtime/command';
import { frameFor } from '../runtime/rules/frame';
import { foldTopic } from '../runtime/rules/rules';
import { here, inScope, playerOf } from '../runtime/scope';
import type { World } from '../runtime/state/world';
import type { Thing } from '../runtime/thing';
import { redirect } from './guessing';
import { lexiconOf, type Phrasing } from './lexicon';
import { type Asking, bestNamed, findThings, type Found, NOTHING_FITS, type Pronouns, withoutFillers } from './nouns';

export type Reading =
  | { readonly commands: readonly Command[] }
  | Exclude<Found, { things: unknown }>
  /** The words so far need a noun to follow them. */
  | { readonly unfinished: readonly string[] };

interface Fit {
  readonly phrasing: Phrasing;
  readonly fills: readonly (readonly [slot: string, words: readonly string[]])[];
  readonly literals: number;
}

/** No command needs more readings than this, however its words could be cut up. */
const MOST_FITS = 200;
const MOST_NOUN_WORDS = 60;

function directionIn({ grammar }: Phrasing, word: string | undefined): string | undefined {
  return (grammar?.directions.length ? grammar.directions : STOCK_DIRECTIONS).find((row) => row.includes(word!))?.[0];
}

function isDirectionSlot(phrasing: Phrasing, slot: string): boolean {
  return slot === 'direction' && (!phrasing.isStory || phrasing.grammar!.directions.length > 0);
}

export function isTextSlot({ grammar, isStory }: Phrasing, slot: string): boolean {
  const spec = grammar?.slots.find(({ name }) => name === slot);
  return spec?.greedy === true || spec?.type === 'topic' || (!isStory && slotContent(slot) === 'text');
}

function fitAll(phrasing: Phrasing, words: readonly string[], fits: Fit[]): void {
  const visit = (index: number, at: number, fills: Fit['fills'], literals: number): void => {
    const part: PatternPart | undefined = phrasing.parts[index];
    if (fits.length >= MOST_FITS) return;
    if (!part) return void (at === words.length && fits.push({ phrasing, fills, literals }));
    if (!part.slot || isDirectionSlot(phrasing, part.slot)) {
      if (part.slot ? directionIn(phrasing, words[at]) : part.words.includes(words[at]!))
        visit(index + 1, at + 1, part.slot ? [...fills, [part.slot, [words[at]!]]] : fills, literals + 1);
    } else if (index === phrasing.parts.length - 1) {
      if (at < words.length) visit(index + 1, words.length, [...fills, [part.slot, words.slice(at)]], literals);
    } else
      for (let end = at + 1; end <= Math.min(words.length, at + (index < 2 ? MOST_NOUN_WORDS : 8)); end++)
        visit(index + 1, end, [...fills, [part.slot, words.slice(at, end)]], literals);
    if (part.optional) visit(index + 1, at, fills, literals);
  };
  visit(0, 0, [], 0);
}

/** The entity that a topic names, which must be in sight, as in Sharpee. */
function topicEntity({ world, scope }: Asking, words: readonly string[], topics: Thing['topics']): Thing | undefined {
  if (topics.some(({ spellings }) => spellings.includes(foldTopic(words.join(' '))))) return undefined;
  const listed = scope.filter(({ id }) => topics.some(({ entity }) => entity === id));
  return bestNamed(world, listed, withoutFillers(words))[0] ?? bestNamed(world, scope, withoutFillers(words))[0];
}

/** The first word of a stock pattern after its verb, where the action makes something of it. */
function prepositionIn({ action, parts, means }: Phrasing): Preposition | undefined {
  const prepositions = findStockAction(action)?.parsing?.prepositions;
  if (!prepositions) return undefined;
  const word = parts.slice(1).find(({ words }) => words.length > 0)?.words[0] ?? means[0]?.word ?? '';
  return Object.hasOwn(prepositions, word) ? prepositions[word] : undefined;
}

function read(asking: Asking, { phrasing, fills }: Fit, typed: readonly string[]): Reading {
  const { world } = asking;
  const { action, isStory, means, passage } = phrasing;
  if (passage) return { commands: [{ action, passage: passage[1] }] };
  const nounFills = fills.filter(([slot]) => !isDirectionSlot(phrasing, slot) && !isTextSlot(phrasing, slot));
  // `give the recipient the item` names its direct object last.
  if (!isStory && nounFills[0]?.[0] === 'recipient' && nounFills[1]) nounFills.reverse();
  const others: Thing[] = [];
  for (const [, words] of nounFills.slice(1)) {
    const found = findThings(asking, words, 'using');
    if (!('things' in found)) return found;
    if (found.things.length > 1) return { problem: 'You can only do that with one thing at a time.', weight: 0 };
    if (!found.things[0]) return NOTHING_FITS;
    others.push(found.things[0]);
  }
  const found = nounFills[0] ? findThings(asking, nounFills[0][1], action, others[0]) : { things: [undefined] };
  if (!('things' in found)) return found;
  // As in Sharpee, `all` of nothing is understood and refused, and so takes a turn.
  if (found.things.length === 0)
    return { commands: [isStory ? { action, slots: [], manner: 'incomplete' } : { action, manner: 'several' }] };
  const textFill = fills.find(([slot]) => isTextSlot(phrasing, slot));
  const direction = directionIn(
    phrasing,
    fills.find(([slot]) => isDirectionSlot(phrasing, slot))?.[1][0] ??
      means.find(({ slot }) => slot === 'direction')?.word,
  );
  const commands = found.things.map((noun): Command => {
    const second =
      others[0] ??
      (textFill && topicEntity(asking, textFill[1], (isStory ? world.game.actions.get(action) : noun)?.topics ?? []));
    const shared = { action, noun: noun?.id, second: second?.id, text: textFill?.[1].join(' ') };
    if (!isStory) {
      return redirect(world, {
        ...shared,
        direction: direction as Direction | undefined,
        preposition: prepositionIn(phrasing),
        ...('several' in found ? { manner: 'several' } : { verb: typed[0] }),
      });
    }
    const slots = fills.map(([slot, words]): Argument => {
      const at = nounFills.findIndex(([name]) => name === slot);
      return at < 0
        ? { slot, word: isDirectionSlot(phrasing, slot) ? direction : words.join(' ') }
        : { slot, entity: (at === 0 ? noun : others[at - 1])!.id };
    });
    return { ...shared, slots: [...slots, ...means.filter(({ slot }) => !slots.some((given) => given.slot === slot))] };
  });
  return { commands };
}

function isAvailable(world: World, { isStory, action, passage }: Phrasing): boolean {
  return passage
    ? passage[0] === here(world).id
    : !isStory || world.game.actions.get(action)!.understood(world, frameFor(world));
}

/** A verb with its noun left off. */
function readBareVerb(world: World, phrasings: readonly Phrasing[], words: readonly string[]): Reading | undefined {
  const bare = phrasings.find(({ parts }) => {
    const lead = parts
      .slice(
        0,
        Math.max(
          0,
          parts.findIndex(({ slot }) => slot),
        ),
      )
      .filter((part, at) => !part.optional || part.words.includes(words[at]!));
    return lead.length === words.length && lead.every((part, at) => part.words.includes(words[at]!));
  });
  const own = bare?.isStory ? world.game.actions.get(bare.action)!.action : undefined;
  if (own && (own.required.length > 0 || own.otherwise))
    return { commands: [{ action: own.name, slots: [], manner: 'incomplete' }] };
  return bare && (own ?? !findStockAction(bare.action)?.isOutOfWorld) ? { unfinished: words } : undefined;
}

/** `put key` or `give coin`: the first noun is there and the second is wanted. */
function readHalf(asking: Asking, phrasings: readonly Phrasing[], words: readonly string[]): Reading | undefined {
  const half = phrasings.find(({ parts }) => parts[1]?.slot && parts[2]?.words[0] && parts[3]?.slot);
  const joiner = half?.parts[2]!.words[0];
  const noun = half && words.at(-1) === joiner ? words.slice(1, -1) : words.slice(1);
  if (!half || noun.length === 0) return undefined;
  const found = findThings(asking, noun, half.action);
  if (!('things' in found)) return found;
  return found.things.length > 0 ? { unfinished: [words[0]!, ...noun, joiner!] } : NOTHING_FITS;
}

/** English to commands. It changes nothing in the world. */
export function understand(
  world: World,
  words: readonly string[],
  pronouns: Pronouns = new Map(),
  chosen: readonly number[] = [],
): Reading {
  const { byVerb, open } = lexiconOf(world.game);
  const [verb = ''] = words;
  const keyed = (byVerb.get(verb) ?? []).filter((phrasing) => isAvailable(world, phrasing));
  const fits: Fit[] = [];
  for (const phrasing of keyed) fitAll(phrasing, words, fits);
  for (const phrasing of open) if (isAvailable(world, phrasing)) fitAll(phrasing, words, fits);
  fits.sort((a, b) => a.phrasing.tier - b.phrasing.tier || b.literals - a.literals);
  let scope: Thing[] | undefined;
  const asking: Asking = {
    world,
    pronouns,
    chosen,
    get scope() {
      return (scope ??= inScope(world, playerOf(world)));
    },
  };
  let failure: Reading | undefined;
  for (const fit of fits) {
    const reading = read(asking, fit, words);
    if ('commands' in reading) return reading;
    // The reading that leaves the fewest words unexplained is most likely the one meant.
    const weightOf = (other: Reading): number => ('weight' in other ? other.weight : -1);
    if (!failure || weightOf(reading) < weightOf(failure)) failure = reading;
  }
  const partial = readBareVerb(world, keyed, words) ?? failure ?? readHalf(asking, keyed, words);
  if (partial) return partial;
  if (keyed.length > 0) return { problem: `This story knows “${verb}”, but not used like that.`, weight: 0 };
  if (byVerb.has(verb)) return { problem: 'That cannot be done here.', weight: 0 };
  const near = nearest(
    verb,
    [...byVerb.keys(), ...STOCK_DIRECTIONS.map(([word]) => word)].filter((word) => word.length > 2),
  );
  if (bestNamed(world, asking.scope, withoutFillers(words)).length > 0)
    return { problem: `Say what to do with it, such as “examine ${words.join(' ')}”.`, weight: 0 };
  return {
    problem: `This story does not know the verb “${verb}”.${near ? ` Did you mean “${near}”?` : ''}`,
    weight: 0,
  };
}
