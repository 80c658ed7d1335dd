import { isOneOf, PRONOUN_SETS } from '../../language/words';
import type { Entity, StateSet, Topic } from '../program/entity';
import { byId } from '../program/ids';
import type { Trait } from '../program/program';
import type { Prose } from '../program/text';
import { childOf, childrenOf, type Node, textsOf } from '../syntax/tree';
import { foldName, splitArticle } from '../text/names';
import { quote } from '../text/wording';
import { type Analysis, present } from './analysis';
import { lowerComposition } from './composition';
import { gateOf } from './conditions';
import { aliasesOf, outlineOf, playerId, resolveEntity } from './entity-names';
import { layOutWorld } from './geography';
import { loweredKind } from './kinds';
import type { SymbolOf } from './model';
import { lowerProse } from './phrases';
import { resolveSymbol } from './references';
import { lowerRules } from './rules';
import { lowerBranch } from './statements';
import { lowerStates } from './states';
import { lowerTransport } from './transport';
import type { OpenEntity } from './ways';

function statesOf(analysis: Analysis, create: Node, uses: Entity['storyTraits'], traits: readonly Trait[]): StateSet[] {
  const own = lowerStates(analysis, create);
  const sets = own ? [own] : [];
  for (const use of uses) {
    const { states, name } = byId(traits, use.trait);
    const clash = states?.names.find((state) => sets.some(({ names }) => names.includes(state)));
    if (clash)
      analysis.reportAt(
        'error',
        'state-collision',
        `The trait ${quote(name)} brings a state ${quote(clash)}, and this entity already has one. Rename either.`,
        use.site,
      );
    if (states) sets.push(states);
  }
  return sets;
}

function pronounsOf(analysis: Analysis, create: Node): string | undefined {
  const line = childOf(create, 'pronouns');
  const set = line?.holes.set;
  if (set && !isOneOf(PRONOUN_SETS, set.text)) resolveSymbol(analysis, 'pronouns', set, line);
  return set?.text;
}

function descriptionOf(analysis: Analysis, create: Node): Prose | undefined {
  let description: Prose | undefined;
  for (const line of create.children) {
    if (line.form !== 'prose') continue;
    const prose = lowerProse(analysis, line);
    description = description ? { site: description.site, text: `${description.text}\n\n${prose.text}` } : prose;
  }
  return description;
}

function headingsOf(analysis: Analysis, create: Node): Entity['headings'] {
  if (!childOf(create, 'heading')) return undefined;
  const headings = childrenOf(create, 'heading').flatMap((heading) =>
    childrenOf(heading, 'prose').map((prose) => ({ ...lowerProse(analysis, prose), while: gateOf(analysis, heading) })),
  );
  return headings.length > 0 ? headings : undefined;
}

function lowerEntity(analysis: Analysis, symbol: SymbolOf<'entity'>, storyTraits: readonly Trait[]): OpenEntity {
  const { node, name } = symbol;
  const outline = outlineOf(analysis, symbol);
  const kind = loweredKind(analysis, node, outline.kind);
  const composition = lowerComposition(analysis, node, outline, kind);
  const pronouns = pronounsOf(analysis, node);
  const description = descriptionOf(analysis, node);
  const firstTime = childOf(node, 'first-time');
  if (firstTime && kind !== 'room')
    analysis.error(
      'first-time-non-room',
      'Only a room has a “first time” description. For a thing, put “first time” inside an “on examining” rule.',
      firstTime.head,
    );
  const headings = headingsOf(analysis, node);
  const firstText = childOf(firstTime, 'prose');
  // Fields are named one by one, even where empty: spreading them in takes several times as long.
  const entity: OpenEntity = {
    site: analysis.site(node),
    name,
    article: node.holes.name && splitArticle(node.holes.name.text).article,
    aliases: aliasesOf(node),
    kind,
    pronouns,
    traits: composition.traits,
    storyTraits: composition.storyTraits,
    starts: composition.starts,
    capacity: composition.capacity,
    maxWeight: composition.maxWeight,
    states: statesOf(analysis, node, composition.storyTraits, storyTraits),
    exits: [],
    barriers: [],
    headings,
    description,
    firstTime: firstText && lowerProse(analysis, firstText),
    rules: lowerRules(analysis, node),
    topics: [],
  };
  const transport = lowerTransport(analysis, node, outline.kind);
  if (transport?.vehicle) entity.traits = { ...entity.traits, enterable: { site: entity.site } };
  return transport ? Object.assign(entity, transport) : entity;
}

export function lowerTopics(analysis: Analysis, table: Node): Topic[] {
  const seen = new Set<string | number>();
  return childrenOf(table, 'topic').map((row) => {
    const entity = row.holes.entity && resolveEntity(analysis, row.holes.entity, row);
    const spellings = textsOf(row.holes.spellings);
    for (const key of present([entity, ...new Set(spellings.map((text) => foldName(splitArticle(text).bare)))])) {
      if (seen.has(key)) analysis.error('duplicate-topic', 'An earlier row already answers this topic.', row.head);
      seen.add(key);
    }
    const { site, body } = lowerBranch(analysis, row);
    return { site, body, entity, spellings };
  });
}

function attachTopics(analysis: Analysis, entities: OpenEntity[]): void {
  const served = new Set<number>();
  for (const table of analysis.declarationsOf('define-topics')) {
    const kinds = analysis.dialect >= '4.1' ? undefined : (['person'] as const);
    const person = table.holes.person && resolveEntity(analysis, table.holes.person, table, kinds);
    const symbol = person === undefined ? undefined : analysis.all('entity')[person];
    if (!symbol) continue;
    if (served.has(symbol.index))
      analysis.error(
        'duplicate-topics',
        `${quote(symbol.name)} already has a table of topics. Join the two.`,
        table.head,
      );
    served.add(symbol.index);
    analysis.topicOwners.set(table, symbol);
    byId(entities, symbol.index).topics = lowerTopics(analysis, table);
  }
}

/** What starts on a landmark's cell starts in its room. */
function moorAtLandmarks(entities: OpenEntity[]): void {
  for (const entity of entities) {
    const { place } = entity;
    const landmarks = place?.cell && entities[place.holder]?.expanse?.landmarks;
    const landmark = landmarks?.find(({ x, y }) => x === place?.cell?.x && y === place.cell.y);
    if (place && landmark) entity.place = { site: place.site, relation: 'in', holder: landmark.room };
  }
}

export function lowerEntities(analysis: Analysis, traits: readonly Trait[]): Entity[] {
  const symbols = analysis.all('entity');
  const entities = symbols.map((symbol) => lowerEntity(analysis, symbol, traits));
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
  layOutWorld(
    analysis,
    entities,
    symbols.map(({ node }) => node),
  );
  attachTopics(analysis, entities);
  if (entities.some(({ expanse }) => expanse)) moorAtLandmarks(entities);

  const player = byId(entities, id);
  if (player.kind !== 'person')
    analysis.error('player-kind', 'The player is a person, and takes no other kind.', byId(symbols, id).span);
  if (!player.place) {
    let holder = entities.findIndex(({ kind }) => kind === 'room');
    if (holder < 0)
      holder = entities.push({ ...blank, site: analysis.site(undefined), name: 'Nowhere', kind: 'room' }) - 1;
    player.place = { site: player.site, relation: 'in', holder };
  }
  return entities;
}
