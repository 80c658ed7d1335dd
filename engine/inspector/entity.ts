import { termsOf } from '../compiler/analysis/entity-names';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { entityMadeBy, symbolOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { type Entity, kindAsWritten } from '../compiler/program/entity';
import { childOf, itemsOf, type Node } from '../compiler/syntax/tree';
import { formHasRole, type FormId } from '../language/forms';
import type { Kind } from '../language/words';
import { type Holdings, holdingsOf, type Place, placeOf } from './containment';
import {
  type EditableText,
  groupOf,
  type Heading,
  headingOf,
  type LineGroup,
  type Link,
  linkTo,
  type StatesLine,
  statesOf,
  textUnder,
  type Use,
  usesOf,
} from './parts';
import { type Ways, waysOf } from './ways';

export interface Topics {
  /** The person's table of topics, if there is one yet. */
  readonly table: Node | undefined;
  readonly person: string | undefined;
  readonly lines: readonly Link[];
}

/** A section that does not suit the entity's kind is left out. */
export interface InspectedEntity {
  readonly type: 'entity';
  readonly node: Node;
  readonly heading: Heading;
  readonly kind: Kind;
  readonly isPlayer: boolean;
  readonly description: EditableText;
  readonly traits: readonly Link[];
  readonly ways: Ways | undefined;
  readonly holdings: Holdings | undefined;
  readonly rules: LineGroup;
  readonly topics: Topics | undefined;
  readonly scores: LineGroup;
  readonly states: StatesLine | undefined;
  /** The term in whose settings its capacity is given. */
  readonly capacityTerm: Node | undefined;
  readonly place: Place | undefined;
  readonly aliases: readonly string[];
  readonly counters: LineGroup;
  readonly phrases: LineGroup;
  readonly others: LineGroup;
  readonly uses: readonly Use[];
}

/** Besides rules, ties and text, the lines that a section of their own shows. */
const IN_SECTIONS: ReadonlySet<FormId> = new Set<FormId>([
  'aka',
  'composition',
  'placement',
  'starts-in',
  'barrier',
  'states',
  'score',
  'counter',
  'own-phrase',
]);

function hasSection(form: FormId): boolean {
  return IN_SECTIONS.has(form) || (['reaction', 'tie', 'text'] as const).some((role) => formHasRole(form, role));
}

function topicsOf(story: Compilation, node: Node<'create'>, { references }: StorySymbol): Topics {
  const table = references.find((reference) => reference.node.form === 'define-topics')?.node;
  return { table, person: node.holes.name?.text, lines: table?.children.map((line) => linkTo(story, line)) ?? [] };
}

/** From Chord 4.1, capacity has a line of its own. */
function capacityTermOf({ dialect }: Model, node: Node, { kind }: Entity): Node | undefined {
  const hasCapacity = (kind === 'container' || kind === 'supporter') && dialect < '4.1';
  return hasCapacity ? termsOf(node).find(({ form }) => form === 'kind') : undefined;
}

/** Gives nothing if the block makes no entity. */
export function inspectEntity(story: Compilation, node: Node<'create'>): InspectedEntity | undefined {
  const { model } = story;
  const [symbol, entity] = [symbolOf(model, node), entityMadeBy(model, node)];
  if (!symbol || !entity) return undefined;
  const { kind } = entity;
  const isPlayer = symbol.index === model.draft.player;
  const linesOfForm = (wanted: FormId): LineGroup => groupOf(story, node, (form) => form === wanted);
  return {
    type: 'entity',
    node,
    heading: headingOf(story, node, kindAsWritten(entity)),
    kind: kindAsWritten(entity),
    isPlayer,
    description: textUnder(node),
    traits: termsOf(node).flatMap((term) => (term.form === 'kind' ? [] : [linkTo(story, term)])),
    ways: kind === 'room' && !entity.expanse ? waysOf(model, entity) : undefined,
    holdings: kind === 'thing' || kind === 'door' ? undefined : holdingsOf(model, symbol.index),
    rules: groupOf(story, node, (form) => formHasRole(form, 'reaction')),
    topics: kind === 'person' && !isPlayer ? topicsOf(story, node, symbol) : undefined,
    scores: linesOfForm('score'),
    states: statesOf(story, node),
    capacityTerm: capacityTermOf(model, node, entity),
    place: kind === 'door' ? undefined : placeOf(model, entity),
    aliases: itemsOf(childOf(node, 'aka')?.holes.aliases).map(({ text }) => text),
    counters: linesOfForm('counter'),
    phrases: linesOfForm('own-phrase'),
    others: groupOf(story, node, (form) => !hasSection(form)),
    uses: usesOf(story, node),
  };
}
