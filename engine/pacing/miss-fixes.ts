import { lexiconOf, type Phrasing, wordsOf } from '../commands/lexicon';
import { bestNamed, withoutFillers } from '../commands/nouns';
import { understand } from '../commands/understand';
import type { Model } from '../compiler/analysis/model';
import { entityNamed } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import type { NodeSpec } from '../compiler/syntax/print';
import { childOf } from '../compiler/syntax/tree';
import { textAt } from '../compiler/text/sources';
import { nearest } from '../compiler/text/suggest';
import { quote } from '../compiler/text/wording';
import type { SingleIntent } from '../editing/gestures/list';
import { freeName } from '../editing/names';
import { actionNameFor, actionsMeantBy, actionsOf } from '../editing/verbs';
import { seemsPlural } from '../language/number';
import { nounPhrasesIn } from '../nouns/phrases';
import { proseOf, singularsIn } from '../nouns/rooms';
import { singularOf } from '../nouns/words';
import type { Thing, World } from '../runtime/game';
import { here, inScope, playerOf } from '../runtime/scope';

/** A change to the story that would have it understand a command. */
export interface MissFix {
  readonly kind: 'alias' | 'scenery' | 'wording' | 'action';
  readonly label: string;
  /** Something in the story or the command speaks for it. The others are merely possible. */
  readonly isLikely: boolean;
  readonly intents: readonly SingleIntent[];
}

type Story = Pick<Compilation, 'model' | 'sources'>;

const [MOST_NAMED, MOST_WORDS] = [12, 12];
const isWord = (word: string): boolean => /^\p{L}[\p{L}\p{N}'-]*$/u.test(word);
const inSight = (world: World): Thing[] =>
  inScope(world, playerOf(world)).filter(({ id, kind }) => id !== world.player && kind !== 'room');
const called = ({ entity, name }: Thing): string => (entity.article ? `the ${name}` : name);

/** The words of a command, with each run that names something in sight as that thing. */
function partsOf(world: World, words: readonly string[]): (string | Thing)[] {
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

/** The typed wording as another way to say each action that takes as many things. */
function wordingFixes(
  model: Model,
  world: World,
  parts: readonly (string | Thing)[],
  likely: readonly (string | undefined)[],
): MissFix[] {
  const things = parts.filter((part) => typeof part === 'object');
  const actions = new Set(actionsOf(model).map(({ name }) => name));
  const slotsOf = ({ written }: Phrasing): string[] => written.flatMap(({ slot }) => slot ?? []);
  const fitting = lexiconOf(world.game).phrasings.filter(
    (phrasing) =>
      actions.has(phrasing.action) &&
      phrasing.tier < 2 &&
      slotsOf(phrasing).length === things.length &&
      phrasing.means.length === 0 &&
      !slotsOf(phrasing).includes('direction') &&
      actions.delete(phrasing.action),
  );
  const rank = ({ action }: Phrasing): number => (likely.includes(action) ? likely.indexOf(action) : likely.length);
  return fitting
    .sort((a, b) => rank(a) - rank(b))
    .map((phrasing) => {
      const slots = slotsOf(phrasing);
      const meant = phrasing.written.flatMap(({ slot, words, optional }) => {
        const thing = things[slots.indexOf(slot ?? '')];
        return thing ? called(thing) : words.slice(0, optional ? 0 : 1);
      });
      return {
        kind: 'wording',
        isLikely: likely.includes(phrasing.action),
        label: `Take it to mean ${quote(meant.join(' '))}`,
        intents: [grammarFix(model, phrasing.action, patternOf(parts, slots))],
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
  const pattern = patternOf(parts, ['target', 'tool', 'other']);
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

function nameFixes(story: Story, world: World, name: string, likely: number | undefined): MissFix[] {
  if (name === '') return [];
  const things = inSight(world);
  const spellingsOf = (thing: Thing): string[] => [...wordsOf(thing.name), wordsOf(thing.name).join('')];
  const near = nearest(name, things.flatMap(spellingsOf));
  const isLikely = (thing: Thing): boolean =>
    thing.id === likely || spellingsOf(thing).some((word) => word === near || wordsOf(name).includes(word));
  const aliasFor = (thing: Thing): MissFix[] =>
    [story.model.sites[thing.entity.site] ?? []].flat().map((block) => ({
      kind: 'alias',
      isLikely: isLikely(thing),
      label: `Let ${called(thing)} be called ${quote(name)}`,
      intents: [{ gesture: 'addAlias', thing: block, alias: name }],
    }));
  const scenery = sceneryFix(story, here(world), name);
  const others = things.filter((thing) => !isLikely(thing)).slice(0, MOST_NAMED);
  return [
    ...things.filter(isLikely).flatMap(aliasFor),
    ...scenery.filter((fix) => fix.isLikely || !entityNamed(story.model, name)),
    ...others.flatMap(aliasFor),
  ];
}

/** The one run of words that keeps a command from being understood, as it would be with the player in their place. */
function missingName(world: World, words: readonly string[]): string | undefined {
  for (let length = 1; length < words.length; length++)
    for (let from = 1; from + length <= words.length; from++) {
      const tried = words.toSpliced(from, length, 'me');
      const run = withoutFillers(words.slice(from, from + length));
      const isName = !run.includes('and') && bestNamed(world, inSight(world), run).length === 0;
      if (isName && 'commands' in understand(world, tried)) return run.join(' ');
    }
  return undefined;
}

/** `next` is what the player went on to do, which is often what they had meant. */
export function fixesFor(
  story: Story,
  world: World,
  input: string,
  next: { action?: string; noun?: number | undefined },
): MissFix[] {
  const [{ model }, words] = [story, wordsOf(input)];
  const [verb = ''] = words;
  if (words.length === 0 || words.length > MOST_WORDS || !words.every(isWord)) return [];
  const name = missingName(world, words);
  if (name !== undefined) return nameFixes(story, world, name, next.noun);
  const { byVerb } = lexiconOf(world.game);
  // A pattern cannot have “the” or “or” as a word, so what follows “the” has to be given its meaning first.
  const parts = partsOf(world, words);
  const unknown = parts.indexOf('the');
  if (parts.includes('or')) return [];
  if (unknown >= 0)
    return nameFixes(
      story,
      world,
      parts
        .slice(unknown + 1, unknown + 2)
        .filter((part) => typeof part === 'string')
        .join(),
      next.noun,
    );
  const things = parts.filter((part) => typeof part === 'object');
  const near = byVerb.get(byVerb.has(verb) ? verb : (nearest(verb, byVerb.keys()) ?? ''))?.[0]?.action;
  const then = next.noun === things[0]?.id ? next.action : undefined;
  const wordings = wordingFixes(model, world, parts, [then, near]);
  const likely = wordings.slice(0, (then ?? near) ? 1 : 0);
  return things.length > 3 ? [] : [...likely, actionFix(model, parts), ...wordings.slice(likely.length)];
}
