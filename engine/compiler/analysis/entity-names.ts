import type { Dialect } from '../../language/dialect';
import { singularTerm } from '../../language/number';
import type { NodeSpec } from '../syntax/print';
import { type Kind, KINDS } from '../../language/words';
import type { EntityId } from '../program/ids';
import { insertDeclaration } from '../syntax/placing';
import { childOf, childrenOf, holeItems, holeText, type Node } from '../syntax/tree';
import type { Fix } from '../text/diagnostic';
import { foldName, splitArticle } from '../text/names';
import { quote, series, withArticle } from '../text/wording';
import { type Analysis, listIn, present, rawWords, withoutArticle, type Words } from './analysis';
import type { StorySymbol } from './model';

/** The kinds and traits in an entity's block, wherever they are written. */
export function termsOf(create: Node): Node[] {
  const terms = [...create.inner];
  for (const line of create.children) if (line.form === 'composition') for (const term of line.inner) terms.push(term);
  return terms;
}

export function isPlayerName(name: string): boolean {
  return /^((the )?player|you|yourself)$/i.test(name);
}

export interface Roster {
  readonly kinds: readonly Kind[];
  /** Each entity's story traits, and each such trait's entities. */
  readonly traits: readonly (readonly StorySymbol[])[];
  readonly carriers: ReadonlyMap<StorySymbol, readonly StorySymbol[]>;
  readonly byAlias: ReadonlyMap<string, readonly StorySymbol[]>;
}

export function roster(analysis: Analysis): Roster {
  const kinds: Kind[] = [];
  const traits: StorySymbol[][] = [];
  const carriers = new Map<StorySymbol, StorySymbol[]>();
  const byAlias = new Map<string, StorySymbol[]>();
  for (const entity of analysis.all('entity')) {
    const terms = termsOf(entity.node);
    const kind = terms.map((term) => holeText(term, 'kind') as Kind).find((word) => KINDS.includes(word));
    kinds.push(kind ?? (entity.key === 'entity:player' ? 'person' : 'thing'));
    const own = present(terms.map(({ holes }) => holes.trait && analysis.find('trait', holes.trait.text)));
    traits.push(own);
    for (const trait of own) listIn(carriers, trait).push(entity);
    for (const line of childrenOf(entity.node, 'aka'))
      for (const { text } of holeItems(line, 'aliases'))
        listIn(byAlias, foldName(splitArticle(text).bare)).push(entity);
  }
  return { kinds, traits, carriers, byAlias };
}

function byWord(analysis: Analysis): Map<string, StorySymbol[]> {
  const index = new Map<string, StorySymbol[]>();
  for (const entity of analysis.all('entity'))
    for (const word of new Set(foldName(entity.name).split(' '))) listIn(index, word).push(entity);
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
  const aliased = analysis.once(roster).byAlias.get(foldName(name));
  if (aliased || !loosely) return [...new Set(aliased)];
  const words = foldName(name).split(' ');
  const lists = words.map((word) => analysis.once(byWord).get(word) ?? []);
  return lists
    .reduce((fewest, list) => (list.length < fewest.length ? list : fewest))
    .filter((entity) => hasInOrder(entity.name, words));
}

/** Who has the player's role at first. One past the declared entities, where the compiler must supply a player. */
export function playerId(analysis: Analysis): EntityId {
  const chosen = holeText(
    childOf(
      analysis.declarations.find(({ form }) => form === 'start-block'),
      'change-player',
    ),
    'person',
  );
  const symbol =
    chosen === undefined ? analysis.find('entity', 'player') : entitiesCalled(analysis, splitArticle(chosen).bare)[0];
  return symbol?.index ?? analysis.all('entity').length;
}

/** The line that a new entity of some kind needs in a dialect, if any. */
export function compositionFor(kind: Kind, dialect: Dialect, name: string): NodeSpec[] {
  const needsNumber = dialect === '4.2' && !['room', 'region', 'person'].includes(kind);
  const terms = [
    ...(kind !== 'thing' || dialect >= '4.1' ? [withArticle(kind)] : []),
    ...(kind === 'person' && /^\p{Lu}/u.test(name) ? ['proper'] : []),
    ...(needsNumber ? [singularTerm(splitArticle(name).bare)] : []),
  ];
  return terms.length > 0 ? [{ form: 'composition', holes: { terms } }] : [];
}

function creation(analysis: Analysis, written: string, kind: Kind | undefined): Fix {
  const children = compositionFor(kind ?? 'thing', analysis.dialect, written);
  return {
    title: `Create ${written}`,
    change: [insertDeclaration(analysis, { form: 'create', holes: { name: written }, children })],
  };
}

export function resolveEntity(
  analysis: Analysis,
  written: Words,
  node: Node,
  kinds?: readonly Kind[],
): EntityId | undefined {
  const words = withoutArticle(rawWords(analysis, written));
  if (isPlayerName(words.text) && !analysis.find('entity', words.text)) return analysis.once(playerId);
  const kindOf = ({ index }: StorySymbol): Kind => analysis.once(roster).kinds[index]!;
  const all = entitiesCalled(analysis, words.text);
  const fitting = all.length > 1 && kinds ? all.filter((entity) => kinds.includes(kindOf(entity))) : all;
  const [entity] = fitting;
  if (all.length === 0)
    return analysis.unknown(
      'unknown-entity',
      `Nothing in the story is called ${quote(words.text)}.`,
      words,
      () => analysis.names('entity'),
      creation(analysis, written.text, kinds?.[0]),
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
  analysis.refer(entity, words.span, node);
  // A broken line of traits may have held the kind.
  if (!kinds || kinds.includes(kindOf(entity)) || entity.node.children.some(({ broken }) => broken))
    return entity.index;
  return analysis.error(
    'wrong-kind',
    `${quote(entity.name)} is ${withArticle(kindOf(entity))}, and this needs ${series(kinds.map(withArticle), 'or')}.`,
    words.span,
  );
}
