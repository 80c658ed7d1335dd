import { wordsOf } from '../commands/lexicon';
import { listIn } from '../compiler/analysis/analysis';
import type { Model } from '../compiler/analysis/model';
import { symbolsOfKind } from '../compiler/analysis/symbols';
import { type Entity, isPortable } from '../compiler/program/entity';
import type { EntityId } from '../compiler/program/ids';
import { childrenOf, type Node } from '../compiler/syntax/tree';
import { byText, remembering } from '../compiler/text/remembering';
import { singularOf } from './words';

/** What a player could mean in each room, as far as the story's text tells. */

/** In the singular, with the parts of each compound. */
export const singularsIn: (text: string) => readonly string[] = byText((text) =>
  wordsOf(text).flatMap((word) => [...new Set([word, ...word.replace(/'s$/, '').split('-')])].map(singularOf)),
);

const wordsFor = ({ name, aliases }: Entity): string[] => [name, ...aliases].flatMap(singularsIn);

/** The nouns of its name and aliases, in the singular: “box” and “match” for a box of matches. */
export const headNounsOf = ({ name, aliases }: Entity): string[] =>
  [name, ...aliases].flatMap((one) => one.split(' of ')).map((part) => singularsIn(part).at(-1) ?? '');

/** The phrases that each text's markers name. */
const splicesOf = remembering(({ references }: Model) => {
  const splices = new Map<Node, Node[]>();
  for (const { node, symbol } of references)
    if (node.form === 'prose' && symbol.kind === 'phrase') listIn(splices, node).push(symbol.node);
  return splices;
});

/** A room's description, what it says the first time, and the phrases that are spliced into those. */
export function proseOf(model: Model, room: Node): Node[] {
  const textsIn = (holder: Node): Node[] => childrenOf(holder, 'prose');
  const texts = new Set([room, ...childrenOf(room, 'first-time')].flatMap(textsIn));
  for (const text of texts)
    for (const spliced of splicesOf(model).get(text)?.flatMap(textsIn) ?? []) texts.add(spliced);
  return [...texts];
}

interface Layout {
  /** What starts in each room or region, however deep, and its doors and backdrops. */
  readonly things: ReadonlyMap<EntityId, readonly EntityId[]>;
  readonly neighbours: ReadonlyMap<EntityId, readonly EntityId[]>;
  /** The nouns of whatever can be carried, moved or driven to another room, or seen from afar. */
  readonly roaming: ReadonlySet<string>;
}

const layoutOf = remembering((model: Model): Layout => {
  const { entities, player } = model.draft;
  const [things, neighbours] = [new Map<EntityId, EntityId[]>(), new Map<EntityId, EntityId[]>()];
  const isMoved = ({ node, span }: Model['references'][number]): boolean =>
    node.form === 'move' && span.start < (node.holes.place?.span.start ?? Infinity);
  const moved = new Set(
    symbolsOfKind(model, 'entity').flatMap((one) => (one.references.some(isMoved) ? one.index : [])),
  );
  const roaming = new Set<string>();
  for (const [id, entity] of entities.entries()) {
    const { kind, exits, passages = [], sides = [], alsoIn = [], traits, vehicle, seenFromAfar } = entity;
    for (const { to } of [...exits, ...passages]) {
      listIn(neighbours, id).push(to);
      listIn(neighbours, to).push(id);
    }
    const holders = outwardFrom(id, (inner) => entities[inner]?.place?.holder);
    for (const place of new Set([...holders.slice(1).slice(-1), ...sides, ...alsoIn])) listIn(things, place).push(id);
    const isMobile = kind === 'person' || isPortable(entity) || moved.has(id) || traits.pushable !== undefined;
    if (isMobile || vehicle || seenFromAfar || holders.includes(player))
      for (const noun of headNounsOf(entity)) roaming.add(noun);
  }
  return { things, neighbours, roaming };
});

/** An entity and then each that holds it. A broken story may have a ring of them. */
export function outwardFrom(id: EntityId, holderOf: (inner: EntityId) => EntityId | undefined): EntityId[] {
  const chain = new Set([id]);
  for (const inner of chain) chain.add(holderOf(inner) ?? id);
  return [...chain];
}

export interface Surroundings {
  readonly things: readonly EntityId[];
  /** Whether anything answers to a noun here. */
  answersTo(singular: string): boolean;
}

export function surroundingsOf(model: Model, room: EntityId): Surroundings {
  const { entities, player } = model.draft;
  const layout = layoutOf(model);
  const areas = outwardFrom(room, (inner) => entities[inner]?.region?.entity);
  const things = areas.flatMap((area) => layout.things.get(area) ?? []).filter((id) => id !== player);
  const near = [...things, ...areas, ...(layout.neighbours.get(room) ?? [])];
  const words = new Set(near.flatMap((id) => entities[id] ?? []).flatMap(wordsFor));
  return { things, answersTo: (singular) => words.has(singular) || layout.roaming.has(singular) };
}
