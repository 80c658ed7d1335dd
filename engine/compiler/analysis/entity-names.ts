import type { FormIn } from '../../language/forms';
import { type Kind, KINDS } from '../../language/words';
import { byId, type EntityId } from '../program/ids';
import { childOf, itemsOf, type Node, type ValidNode } from '../syntax/tree';
import { articleLength, foldName, splitArticle } from '../text/names';
import { quote, series, withArticle } from '../text/wording';
import { addTo, type Analysis, rawWords, sliceWords, withoutArticle, type Words } from './analysis';
import type { StorySymbol } from './model';

export type Term = ValidNode<FormIn<'term'>>;

/** The kinds and traits in an entity's block, wherever they are written. */
export function termsOf(create: Node): Term[] {
  const terms: Term[] = [];
  if (create.form === 'create') for (const { node } of itemsOf(create.holes.terms)) terms.push(node);
  for (const line of create.children)
    if (line.form === 'composition') for (const { node } of itemsOf(line.holes.terms)) terms.push(node);
  return terms;
}

export function aliasesOf(create: Node): string[] {
  const aliases: string[] = [];
  for (const line of create.children)
    if (line.form === 'aka') for (const { text } of itemsOf(line.holes.aliases)) aliases.push(text);
  return aliases;
}

export function isPlayerName(name: string): boolean {
  return /^((the )?player|you|yourself)$/i.test(name);
}

/** What an entity's block says of it, read before any rule is. */
export interface EntityOutline {
  readonly terms: readonly Term[];
  readonly kind: Kind;
  /** The entity and then its story traits: whose states, fields and counters it has. */
  readonly owners: readonly StorySymbol[];
}

interface Roster {
  readonly outlines: readonly EntityOutline[];
  /** Each story trait's entities. */
  readonly carriers: ReadonlyMap<StorySymbol, readonly StorySymbol[]>;
}

function roster(analysis: Analysis): Roster {
  const carriers = new Map<StorySymbol, StorySymbol[]>();
  const outlines = analysis.all('entity').map((entity): EntityOutline => {
    const terms = termsOf(entity.node);
    const owners: StorySymbol[] = [entity];
    let kind: Kind | undefined;
    for (const term of terms) {
      if (term.form === 'kind') kind ??= KINDS.find((known) => known === term.holes.kind.text);
      const trait = term.form === 'trait-use' && analysis.find('trait', term.holes.trait.text);
      if (!trait) continue;
      owners.push(trait);
      addTo(carriers, trait, entity);
    }
    return { terms, kind: kind ?? (entity.key === 'entity:player' ? 'person' : 'thing'), owners };
  });
  return { outlines, carriers };
}

export function outlineOf(analysis: Analysis, entity: StorySymbol): EntityOutline {
  return byId(analysis.once(roster).outlines, entity.index);
}

/** The entities that have a story trait, if any do. */
export function carriersOf(analysis: Analysis, trait: StorySymbol): readonly StorySymbol[] | undefined {
  return analysis.once(roster).carriers.get(trait);
}

function byAlias(analysis: Analysis): Map<string, StorySymbol[]> {
  const index = new Map<string, StorySymbol[]>();
  for (const entity of analysis.all('entity'))
    for (const alias of aliasesOf(entity.node)) addTo(index, foldName(alias.slice(articleLength(alias))), entity);
  return index;
}

function byWord(analysis: Analysis): Map<string, StorySymbol[]> {
  const index = new Map<string, StorySymbol[]>();
  for (const entity of analysis.all('entity'))
    for (const word of analysis.fold(entity.name).split(' '))
      if (index.get(word)?.at(-1) !== entity) addTo(index, word, entity);
  return index;
}

function hasInOrder(name: string, words: readonly string[]): boolean {
  let found = 0;
  for (const word of foldName(name).split(' ')) if (word === words[found]) found++;
  return found === words.length;
}

/** The entities that a name could mean: by full name, or else by alias, or else by some of its words. */
export function entitiesCalled(analysis: Analysis, name: string, loosely = true): readonly StorySymbol[] {
  const exact = analysis.find('entity', name);
  if (exact) return [exact];
  const aliased = analysis.once(byAlias).get(analysis.fold(name));
  if (aliased) return [...new Set(aliased)];
  if (!loosely) return [];
  const words = foldName(name).split(' ');
  const lists = words.map((word) => analysis.once(byWord).get(word) ?? []);
  return lists
    .reduce((fewest, list) => (list.length < fewest.length ? list : fewest))
    .filter((entity) => hasInOrder(entity.name, words));
}

/** Who has the player's role at first. One past the declared entities, where the compiler must supply a player. */
export function playerId(analysis: Analysis): EntityId {
  const chosen = childOf(analysis.declarationsOf('start-block')[0], 'change-player')?.holes.person?.text;
  const symbol =
    chosen === undefined ? analysis.find('entity', 'player') : entitiesCalled(analysis, splitArticle(chosen).bare)[0];
  return symbol?.index ?? analysis.all('entity').length;
}

export function resolveEntity(
  analysis: Analysis,
  written: Words,
  node: Node,
  kinds?: readonly Kind[],
): EntityId | undefined {
  const words = withoutArticle(rawWords(analysis, written));
  const exact = analysis.find('entity', words.text);
  if (exact) return referToEntity(analysis, exact, words, node, kinds);
  return isPlayerName(words.text) ? analysis.once(playerId) : resolveLoosely(analysis, written, words, node, kinds);
}

/** One name, or else several that “and” joins. */
export function resolveEntities(analysis: Analysis, written: Words, node: Node): EntityId[] {
  const words = rawWords(analysis, written);
  const isOne = entitiesCalled(analysis, withoutArticle(words).text).length > 0;
  const names = isOne ? [] : [...words.text.matchAll(/(?<=^|\sand\s+)\S.*?(?=\s+and\s|$)/g)];
  const parts =
    names.length > 1 ? names.map((name) => sliceWords(words, name.index, name.index + name[0].length)) : [written];
  return parts.flatMap((part) => resolveEntity(analysis, part, node) ?? []);
}

/** What a line most likely means by a name that nothing has, where any kind would do. */
function likelyKind(line: Node): Kind {
  if (line.form === 'placement' && line.holes.relation?.text === 'on') return 'supporter';
  return line.form === 'placement' || line.form === 'starts-in' ? 'room' : 'thing';
}

function resolveLoosely(
  analysis: Analysis,
  written: Words,
  words: Words,
  node: Node,
  kinds: readonly Kind[] | undefined,
): EntityId | undefined {
  const kindOf = (entity: StorySymbol): Kind => outlineOf(analysis, entity).kind;
  const all = entitiesCalled(analysis, words.text);
  const fitting = all.length > 1 && kinds ? all.filter((entity) => kinds.includes(kindOf(entity))) : all;
  const [entity] = fitting;
  if (all.length === 0)
    return analysis.unknown(
      'unknown-entity',
      `Nothing in the story is called ${quote(words.text)}.`,
      words,
      () => analysis.names('entity'),
      {
        title: `Create ${written.text}`,
        declares: { kind: kinds?.[0] ?? likelyKind(node), name: written.text, usedAt: words.span },
      },
    );
  if (fitting.length !== 1 || !entity)
    return analysis.error(
      'ambiguous-reference',
      `${quote(words.text)} could mean ${series(
        all.map(({ name }) => quote(name)),
        'or',
        5,
      )}. Write the full name.`,
      words.span,
    );
  return referToEntity(analysis, entity, words, node, kinds);
}

function referToEntity(
  analysis: Analysis,
  entity: StorySymbol,
  words: Words,
  node: Node,
  kinds: readonly Kind[] | undefined,
): EntityId | undefined {
  analysis.refer(entity, words.span, node);
  if (!kinds) return entity.index;
  const { kind } = outlineOf(analysis, entity);
  // A broken line of traits may have held the kind.
  if (kinds.includes(kind) || entity.node.children.some(({ broken }) => broken)) return entity.index;
  return analysis.error(
    'wrong-kind',
    `${quote(entity.name)} is ${withArticle(kind)}, and this needs ${series(kinds.map(withArticle), 'or')}.`,
    words.span,
  );
}
