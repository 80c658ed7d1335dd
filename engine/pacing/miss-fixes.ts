import { findStockAction, PICKING_UP } from '../actions';
import { giving } from '../actions/giving';
import { showing } from '../actions/showing';
import { talking } from '../actions/talking';
import { FILLERS, lexiconOf, type Phrasing, wordsOf } from '../commands/lexicon';
import type { Model } from '../compiler/analysis/model';
import { entityNamed } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import type { NodeSpec } from '../compiler/syntax/print';
import { childOf } from '../compiler/syntax/tree';
import { textAt } from '../compiler/text/sources';
import { quote } from '../compiler/text/wording';
import type { SingleIntent } from '../editing/gestures/list';
import { freeName } from '../editing/names';
import type { Option } from '../editing/options';
import { actionCalled, actionNameFor, actionsMeantBy, actionsOf } from '../editing/verbs';
import { seemsPlural } from '../language/number';
import { nounPhrasesIn } from '../nouns/phrases';
import { proseOf, singularsIn } from '../nouns/rooms';
import { singularOf } from '../nouns/words';
import type { Thing, World } from '../runtime/game';
import { here } from '../runtime/scope';
import {
  inSight,
  isElsewhere,
  isParticle,
  isPronoun,
  lacksVerb,
  type MissingName,
  missingName,
  nounsOf,
  partsOf,
} from './miss-words';

/** A change to the story that would have it understand a command. */
export interface MissFix {
  readonly kind: 'alias' | 'scenery' | 'wording' | 'action';
  readonly label: string;
  /** What sets it apart in a list of its kind, and other words to find it by. */
  readonly option?: Option;
  /** Something in the story or the command speaks for it. The others are merely possible. */
  readonly isLikely: boolean;
  readonly intents: readonly SingleIntent[];
}

type Story = Pick<Compilation, 'model' | 'sources'>;

const [MOST_NAMED, MOST_WORDS, SHORTEST_STEM] = [40, 12, 3];
const SLOTS = ['target', 'tool', 'other'];
const isWord = (word: string): boolean => /^\p{L}[\p{L}\p{N}'-]*$/u.test(word);
const called = ({ entity, name }: Thing): string => (entity.article ? `the ${name}` : name);

function patternOf(parts: readonly (string | Thing)[], slots: readonly string[]): string {
  let used = 0;
  return parts.map((part) => (typeof part === 'string' ? part : `the ${slots[used++]}`)).join(' ');
}

function grammarFix(model: Model, action: string, pattern: string): SingleIntent {
  const spec: NodeSpec = { form: 'pattern', holes: { pattern } };
  const own = model.declarations.find((node) => node.form === 'define-action' && node.holes.name?.text === action);
  const parent = childOf(own, 'grammar');
  if (parent) return { gesture: 'addLine', parent, spec };
  return {
    gesture: 'addLine',
    spec: { form: 'extend-action', holes: { action }, children: [{ form: 'grammar', children: [spec] }] },
  };
}

const slotsOf = ({ written }: Phrasing): string[] => written.flatMap(({ slot }) => slot ?? []);

/** The typed wording as another way to say each action that takes as many things. `then` is the one that was done next. */
function wordingFixes(
  model: Model,
  world: World,
  parts: readonly (string | Thing)[],
  then: string | undefined,
): MissFix[] {
  const things = parts.filter((part) => typeof part === 'object');
  const [verb = '', ...rest] = parts.filter((part) => typeof part === 'string');
  const { phrasings, byVerb } = lexiconOf(world.game);
  // A verb that is merely spelt like another is no sign of its meaning: “lick” is not “pick”.
  const sameVerb = things.length > 0 && rest.every((word) => isParticle(world, word)) ? (byVerb.get(verb) ?? []) : [];
  const fits = (phrasing: Phrasing): boolean => {
    const spare = things.length - slotsOf(phrasing).length;
    // The story's own “pry the target” can be given a tool that it makes nothing of.
    const takesTool = spare === 1 && things.length === 2 && phrasing.isStory && sameVerb.includes(phrasing);
    return (spare === 0 || takesTool) && phrasing.means.length === 0 && !slotsOf(phrasing).includes('direction');
  };
  const likely = [then, sameVerb.find(fits)?.action];
  const actions = new Set(actionsOf(model).map(({ name }) => name));
  const rank = ({ action }: Phrasing): number => (likely.includes(action) ? likely.indexOf(action) : likely.length);
  return phrasings
    .filter((phrasing) => phrasing.tier < 2 && fits(phrasing) && actions.delete(phrasing.action))
    .sort((a, b) => rank(a) - rank(b))
    .map((phrasing) => {
      const slots = slotsOf(phrasing);
      const meant = phrasing.written
        .flatMap(({ slot, words, optional }) => {
          const thing = things[slots.indexOf(slot ?? '')];
          return thing ? called(thing) : words.slice(0, optional ? 0 : 1);
        })
        .join(' ');
      const pattern = patternOf(parts, [...new Set([...slots, ...SLOTS.slice(1)])]);
      return {
        kind: 'wording',
        isLikely: likely.includes(phrasing.action),
        label: `Take it to mean ${quote(meant)}`,
        option: { value: meant, also: actionCalled(model, phrasing.action).verbs },
        intents: [grammarFix(model, phrasing.action, pattern)],
      };
    });
}

/** Its grammar is the command as it was typed, so that command at least is understood. */
function actionFix(model: Model, parts: readonly (string | Thing)[]): MissFix {
  const [verb = '', ...rest] = parts.filter((part) => typeof part === 'string');
  const isTaken = (name: string): boolean =>
    actionsOf(model).some((action) => action.name === name) || actionsMeantBy(model, name).length > 0;
  const name =
    [actionNameFor(verb), actionNameFor([verb, ...rest].join(' '))].find((one) => !isTaken(one)) ??
    freeName(model, 'action', `own_${actionNameFor(verb)}`, '_');
  const pattern = patternOf(parts, SLOTS);
  const children: NodeSpec[] = [{ form: 'grammar', children: [{ form: 'pattern', holes: { pattern } }] }];
  return {
    kind: 'action',
    isLikely: true,
    label: `Make ${quote(pattern)} a new action`,
    intents: [{ gesture: 'addLine', spec: { form: 'define-action', holes: { name }, children } }],
  };
}

/** Where the room's prose has the noun, the scenery takes its name from there, and answers to what was typed. */
function sceneryFix(story: Story, room: Thing, typed: string): MissFix[] {
  const block = story.model.sites[room.entity.site];
  if (!block || block.grouped) return [];
  const texts = proseOf(story.model, block).map(({ span }) => textAt(story.sources, span));
  const noun = singularOf(wordsOf(typed).at(-1) ?? '');
  const phrase = texts.flatMap(nounPhrasesIn).find(({ singular }) => singular === noun);
  const name = phrase?.name ?? typed;
  const isCovered = wordsOf(typed).every((word) => wordsOf(name).includes(word));
  const isPlural = phrase?.isPlural ?? seemsPlural(typed) === true;
  return [
    {
      kind: 'scenery',
      isLikely: texts.some((text) => singularsIn(text).includes(noun)),
      label: `Add ${quote(name)} to ${called(room)}, as scenery`,
      intents: [{ gesture: 'addScenery', room: block, name, isPlural, ...(!isCovered && { alias: typed }) }],
    },
  ];
}

/** Whether the missing name stands where only a person can, or only a thing. */
function wantsPerson({ player }: World, { command }: MissingName): boolean | undefined {
  if (!command) return undefined;
  const { action, noun, second } = command;
  if (noun === player && (action === talking.name || findStockAction(action)?.usesTopics)) return true;
  if (second === player && (action === giving.name || action === showing.name)) return true;
  return action === PICKING_UP.name ? false : undefined;
}

/** An “iron crowbar” or a “bar” may well be the crowbar. */
function mayMean(name: string, thing: Thing): boolean {
  const endsIn = (whole: string, part: string): boolean =>
    whole.endsWith(part) && Math.min(part.length, whole.length - part.length) >= SHORTEST_STEM;
  const last = wordsOf(name).at(-1) ?? '';
  return nounsOf(thing).some((noun) => noun === last || endsIn(noun, last) || endsIn(last, noun));
}

function nameFixes(story: Story, world: World, missing: MissingName, next: number | undefined): MissFix[] {
  const { name } = missing;
  if (name === '') return [];
  const scenery = sceneryFix(story, here(world), name);
  const isInProse = scenery.some(({ isLikely }) => isLikely);
  const isPerson = wantsPerson(world, missing);
  const things = inSight(world).filter(({ kind }) => isPerson === undefined || isPerson === (kind === 'person'));
  const isLikely = (thing: Thing): boolean =>
    thing.id === next || mayMean(name, thing) || (isPerson === true && things.length === 1);
  // The story knows the word, and the thing is just not here. To give its name to another would only confuse.
  if (!isInProse && isElsewhere(world, wordsOf(name).at(-1) ?? '') && !things.some((thing) => mayMean(name, thing)))
    return [];
  const aliasFor = (thing: Thing): MissFix[] =>
    [story.model.sites[thing.entity.site] ?? []].flat().map((block) => ({
      kind: 'alias',
      isLikely: isLikely(thing),
      label: `Let ${called(thing)} be called ${quote(name)}`,
      option: { value: called(thing), also: thing.entity.aliases },
      intents: [{ gesture: 'addAlias', thing: block, alias: name }],
    }));
  const others = things.filter((thing) => !isLikely(thing)).slice(0, MOST_NAMED);
  return [
    ...things.filter(isLikely).flatMap(aliasFor),
    ...(isInProse || (!isPerson && !entityNamed(story.model, name)) ? scenery : []),
    ...others.flatMap(aliasFor),
  ];
}

function isNounOfProse({ model, sources }: Story, room: Thing, word: string): boolean {
  const block = model.sites[room.entity.site];
  return (block ? proseOf(model, block) : [])
    .flatMap(({ span }) => nounPhrasesIn(textAt(sources, span)))
    .some(({ singular }) => singular === singularOf(word));
}

/** `next` is what the player went on to do, which is often what they had meant. */
export function fixesFor(
  story: Story,
  world: World,
  input: string,
  next: { action?: string; noun?: number | undefined },
): MissFix[] {
  const [{ model }, words] = [story, wordsOf(input)];
  if (words.length === 0 || words.length > MOST_WORDS || !words.every(isWord)) return [];
  if (lacksVerb(world, words) || words.some(isPronoun) || FILLERS.has(words.at(-1) ?? '')) return [];
  const missing = missingName(world, words);
  if (missing) return nameFixes(story, world, missing, next.noun);
  const parts = partsOf(world, words);
  const loose = parts.slice(1).filter((part) => typeof part === 'string');
  // A noun is no part of a verb, and a pattern cannot have “the” or “or”. So the noun is given its meaning first.
  const name =
    loose.find((word) => isNounOfProse(story, here(world), word) || isElsewhere(world, word)) ??
    (parts.includes('the') ? (loose[loose.indexOf('the') + 1] ?? '') : undefined);
  if (parts.includes('or')) return [];
  if (name !== undefined) return nameFixes(story, world, { name }, next.noun);
  const things = parts.filter((part) => typeof part === 'object');
  if (things.length > SLOTS.length) return [];
  const wordings = wordingFixes(model, world, parts, next.noun === things[0]?.id ? next.action : undefined);
  const likely = wordings.filter(({ isLikely }) => isLikely);
  return [...likely, actionFix(model, parts), ...wordings.slice(likely.length)];
}
