import { PRONOUN_SETS } from '../../language/words';
import type { Entity, StateSet, Topic } from '../program/entity';
import type { Trait } from '../program/program';
import { childOf, childrenOf, holeItems, holeText, type Node } from '../syntax/tree';
import { foldName, splitArticle } from '../text/names';
import { type Paced, pacedEach } from '../text/paced';
import { quote } from '../text/wording';
import { type Analysis, present } from './analysis';
import { lowerComposition } from './composition';
import { gateOf } from './conditions';
import { playerId, resolveEntity, roster } from './entity-names';
import { layOutWorld, type OpenEntity } from './geography';
import type { StorySymbol } from './model';
import { lowerProse } from './phrases';
import { resolveSymbol } from './references';
import { lowerRules } from './rules';
import { lowerBranch } from './statements';
import { lowerStates } from './states';
import { setTopicOwner } from './symbols';

function statesOf(analysis: Analysis, create: Node, uses: Entity['storyTraits'], traits: readonly Trait[]): StateSet[] {
  const sets = present([lowerStates(analysis, create)]);
  for (const use of uses) {
    const { states, name } = traits[use.trait]!;
    const clash = states?.names.find((state) => sets.some(({ names }) => names.includes(state)));
    if (clash)
      analysis.error(
        'state-collision',
        `The trait ${quote(name)} brings a state ${quote(clash)}, and this entity already has one. Rename either.`,
        analysis.sites[use.site]!.head,
      );
    if (states) sets.push(states);
  }
  return sets;
}

function aliasesOf(create: Node): string[] {
  const aliases: string[] = [];
  for (const line of childrenOf(create, 'aka')) for (const { text } of holeItems(line, 'aliases')) aliases.push(text);
  return aliases;
}

function lowerEntity(analysis: Analysis, { node, name, index }: StorySymbol, traits: readonly Trait[]): OpenEntity {
  const kind = analysis.once(roster).kinds[index]!;
  const { article } = splitArticle(holeText(node, 'name')!);
  const composition = lowerComposition(analysis, node, kind);
  const pronouns = childOf(node, 'pronouns')?.holes.set;
  if (pronouns && !(PRONOUN_SETS as readonly string[]).includes(pronouns.text))
    resolveSymbol(analysis, 'pronouns', pronouns, childOf(node, 'pronouns')!);
  const [description, ...more] = childrenOf(node, 'prose').map((prose) => lowerProse(analysis, prose));
  const firstTime = childOf(node, 'first-time');
  if (firstTime && kind !== 'room')
    analysis.error(
      'first-time-non-room',
      'Only a room has a “first time” description. For a thing, put “first time” inside an “on examining” rule.',
      firstTime.head,
    );
  const headings = childrenOf(node, 'heading').flatMap((heading) =>
    heading.children.map((prose) => ({ ...lowerProse(analysis, prose), ...gateOf(analysis, heading) })),
  );
  return {
    site: analysis.site(node),
    name,
    ...(article && { article }),
    aliases: aliasesOf(node),
    kind,
    ...(pronouns && { pronouns: pronouns.text }),
    ...composition,
    states: statesOf(analysis, node, composition.storyTraits, traits),
    exits: [],
    barriers: [],
    ...(headings.length > 0 && { headings }),
    ...(description && {
      description: { site: description.site, text: [description, ...more].map(({ text }) => text).join('\n\n') },
    }),
    ...(firstTime?.children[0] && { firstTime: lowerProse(analysis, firstTime.children[0]) }),
    rules: lowerRules(analysis, node),
    topics: [],
  };
}

export function lowerTopics(analysis: Analysis, table: Node): Topic[] {
  const seen = new Set<string | number>();
  return childrenOf(table, 'topic').map((row) => {
    const entity = row.holes.entity && resolveEntity(analysis, row.holes.entity, row);
    const spellings = holeItems(row, 'spellings').map(({ text }) => text);
    for (const key of present([entity, ...new Set(spellings.map((text) => foldName(splitArticle(text).bare)))])) {
      if (seen.has(key)) analysis.error('duplicate-topic', 'An earlier row already answers this topic.', row.head);
      seen.add(key);
    }
    return { ...lowerBranch(analysis, row), ...(entity !== undefined && { entity }), spellings };
  });
}

function attachTopics(analysis: Analysis, entities: OpenEntity[]): void {
  const served = new Set<number>();
  for (const table of analysis.declarations) {
    const kinds = analysis.dialect >= '4.1' ? undefined : (['person'] as const);
    const person =
      table.form === 'define-topics' && table.holes.person
        ? resolveEntity(analysis, table.holes.person, table, kinds)
        : undefined;
    const symbol = person === undefined ? undefined : analysis.all('entity')[person];
    if (!symbol) continue;
    if (served.has(symbol.index))
      analysis.error(
        'duplicate-topics',
        `${quote(symbol.name)} already has a table of topics. Join the two.`,
        table.head,
      );
    served.add(symbol.index);
    setTopicOwner(table, symbol);
    entities[symbol.index]!.topics = lowerTopics(analysis, table);
  }
}

export function* lowerEntities(analysis: Analysis, traits: readonly Trait[]): Paced<Entity[]> {
  const symbols = analysis.all('entity');
  const entities: OpenEntity[] = [];
  yield* pacedEach(symbols, (symbol) => entities.push(lowerEntity(analysis, symbol, traits)));
  const id = analysis.once(playerId);
  const blank = {
    aliases: [],
    traits: {},
    storyTraits: [],
    starts: [],
    states: [],
    exits: [],
    barriers: [],
    rules: [],
    topics: [],
  };
  if (id === entities.length)
    entities.push({ ...blank, site: analysis.site(undefined), name: 'player', article: 'the', kind: 'person' });
  yield* layOutWorld(
    analysis,
    entities,
    symbols.map(({ node }) => node),
  );
  attachTopics(analysis, entities);

  const player = entities[id]!;
  if (player.kind !== 'person')
    analysis.error('player-kind', 'The player is a person, and takes no other kind.', symbols[id]!.span);
  if (!player.place) {
    let holder = entities.findIndex(({ kind }) => kind === 'room');
    if (holder < 0)
      holder = entities.push({ ...blank, site: analysis.site(undefined), name: 'Nowhere', kind: 'room' }) - 1;
    player.place = { site: player.site, relation: 'in', holder };
  }
  return entities;
}
