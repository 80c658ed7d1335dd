import { lexiconOf, type Phrasing, wordsOf } from '../commands/lexicon';
import { bestNamed, withoutFillers } from '../commands/nouns';
import type { Model } from '../compiler/analysis/model';
import { entityNamed } from '../compiler/analysis/symbols';
import type { NodeSpec } from '../compiler/syntax/print';
import { childOf } from '../compiler/syntax/tree';
import { nearest } from '../compiler/text/suggest';
import { quote } from '../compiler/text/wording';
import type { SingleIntent } from '../editing/gestures/list';
import { actionNameFor, actionsOf } from '../editing/verbs';
import type { Thing, World } from '../runtime/game';
import { here, inScope, playerOf } from '../runtime/scope';

/** A change to the story that would have it understand a command. */
export interface MissFix {
  readonly label: string;
  readonly intents: readonly SingleIntent[];
}

const MOST_NAMED = 12;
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
  const orders = things.length === 2 ? [things, things.toReversed()] : [things];
  const rank = ({ action }: Phrasing): number => (likely.includes(action) ? likely.indexOf(action) : likely.length);
  return fitting
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((phrasing) =>
      orders.map((order) => {
        const slots = slotsOf(phrasing);
        const meant = phrasing.written.flatMap(({ slot, words, optional }) => {
          const thing = order[slots.indexOf(slot ?? '')];
          return thing ? called(thing) : words.slice(0, optional ? 0 : 1);
        });
        const pattern = parts
          .map((part) => (typeof part === 'string' ? part : `the ${slots[order.indexOf(part)]}`))
          .join(' ');
        return {
          label: `Take it to mean ${quote(meant.join(' '))}`,
          intents: [grammarFix(model, phrasing.action, pattern)],
        };
      }),
    );
}

function nameFixes(model: Model, world: World, name: string, likely: number | undefined): MissFix[] {
  const blockOf = ({ entity }: Thing): Model['sites'][number] => model.sites[entity.site];
  const [things, room] = [inSight(world), here(world)];
  const near = nearest(
    name,
    things.flatMap((thing) => wordsOf(thing.name)),
  );
  const isLikely = (thing: Thing): boolean =>
    thing.id === likely || wordsOf(thing.name).some((word) => word === near || wordsOf(name).includes(word));
  const aliasFor = (thing: Thing): MissFix[] =>
    [blockOf(thing) ?? []].flat().map((owner) => ({
      label: `Let ${called(thing)} be called ${quote(name)}`,
      intents: [{ gesture: 'setList', owner, form: 'aka', items: [...thing.entity.aliases, name] }],
    }));
  const scenery: MissFix = {
    label: `Add ${quote(name)} to ${called(room)}, as scenery`,
    intents: [
      { gesture: 'addEntity', name, kind: 'thing', holder: blockOf(room) },
      { gesture: 'addTerm', entity: name, term: 'scenery' },
    ],
  };
  const others = things.filter((thing) => !isLikely(thing)).slice(0, MOST_NAMED);
  return [
    ...things.filter(isLikely).flatMap(aliasFor),
    ...(entityNamed(model, name) ? [] : [scenery]),
    ...others.flatMap(aliasFor),
  ];
}

/** `next` is what the player went on to do, which is often what they had meant. */
export function fixesFor(
  model: Model,
  world: World,
  input: string,
  next: { action?: string; noun?: number | undefined },
): MissFix[] {
  const words = wordsOf(input);
  const [verb = ''] = words;
  if (words.length === 0 || !words.every(isWord)) return [];
  const [{ byVerb, phrasings }, parts] = [lexiconOf(world.game), partsOf(world, words)];
  const grammar = new Set((byVerb.get(verb) ?? []).flatMap((phrasing) => phrasing.parts.flatMap((part) => part.words)));
  const rest = parts
    .slice(1)
    .filter((part) => typeof part === 'string')
    .filter((word) => !grammar.has(word));
  const isLinking = (word: string): boolean =>
    phrasings.some((phrasing) => phrasing.parts.slice(1).some((part) => part.words.includes(word)));
  const strange = withoutFillers(rest.filter((word) => !isLinking(word)));
  if (byVerb.has(verb) && strange.length > 0) return nameFixes(model, world, strange.join(' '), next.noun);
  const near = byVerb.get(byVerb.has(verb) ? verb : (nearest(verb, byVerb.keys()) ?? ''))?.[0]?.action;
  const wordings = wordingFixes(
    model,
    world,
    parts.filter((part) => part !== 'the'),
    byVerb.has(verb) ? [near, next.action] : [next.action, near],
  );
  if (byVerb.has(verb)) return wordings;
  const action: MissFix = {
    label: `Make ${quote(verb)} a new action`,
    intents: [{ gesture: 'addLine', spec: { form: 'define-action', holes: { name: actionNameFor(verb) } } }],
  };
  // With a word that names nothing, a new wording would mean the same whatever stood there.
  return strange.length > 0 ? [action] : [...wordings.slice(0, 1), action, ...wordings.slice(1)];
}
