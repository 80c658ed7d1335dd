import { compositionFor } from './new-declarations';
import { termsOf } from '../compiler/analysis/entity-names';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { entityMadeBy, entityNamed, symbolOf } from '../compiler/analysis/symbols';
import type { Entity } from '../compiler/program/entity';
import { insertChild, type Page } from '../compiler/syntax/placing';
import type { NodeSpec } from '../compiler/syntax/print';
import { hasHole, type Node } from '../compiler/syntax/tree';
import { type Edit, insert } from '../compiler/text/change';
import { quote } from '../compiler/text/wording';
import type { Dialect } from '../language/dialect';
import type { Kind } from '../language/words';
import { checkNotGrouped, refuse } from './drafting';

/** An entity, with the `create` block that makes it. */
export interface EntityBlock {
  readonly node: Node;
  readonly symbol: StorySymbol;
  readonly entity: Entity;
  /** Its name as the block's first line has it, with any article. */
  readonly written: string;
}

/** The entity that an intent gives, by its block or by a typed name. */
export function blockOf(model: Model, given: Node | string): EntityBlock {
  const node = typeof given === 'string' ? entityNamed(model, given)?.node : given;
  if (!node) return refuse(`Nothing is called ${quote(String(given).trim())}.`);
  checkNotGrouped(node);
  if (node.form !== 'create') return refuse('That is not a room, a thing or a person.');
  const [symbol, entity] = [symbolOf(model, node), entityMadeBy(model, node)];
  if (!symbol || !entity || !node.holes.name) return refuse('That entity’s first line has a mistake.');
  return { node, symbol, entity, written: node.holes.name.text };
}

/** The last block that makes such an entity, for a new one to follow. */
export function lastBlockOf({ draft, sites }: Model, isWanted: (entity: Entity) => boolean): Node | undefined {
  const blocks = draft.entities.filter(isWanted).flatMap(({ site }) => sites[site] ?? []);
  return blocks.findLast(({ grouped }) => !grouped);
}

/** Where an entity's block names a trait. */
export function traitUse(create: Node, trait: string): Node | undefined {
  return termsOf(create).find((term) => term.form === 'trait-use' && term.holes.trait.text === trait);
}

/** Where an entity's block says that it is singular or plural. */
export function numberUse(create: Node): Node | undefined {
  return termsOf(create).find(({ form }) => form === 'number-form') ?? traitUse(create, 'plural');
}

/** Adds terms after an entity's others, but never after a condition, where they would be read as part of it. */
export function termsInsertion(page: Page, create: Node, terms: readonly string[]): Edit {
  const last = termsOf(create).findLast((term) => !(hasHole(term, 'while') && term.holes.while));
  if (last) return insert(last.head.file, last.head.end, `, ${terms.join(', ')}`);
  return insertChild(page, create, { form: 'composition', holes: { terms } });
}

/** Whether a line is the block of whoever has the player's role at the start. */
export function isPlayerBlock(model: Model, node: Node): boolean {
  return node.form === 'create' && symbolOf(model, node)?.index === model.draft.player;
}

export function newEntitySpec(dialect: Dialect, written: string, kind: Kind, lines: NodeSpec[] = []): NodeSpec {
  return { form: 'create', holes: { name: written }, children: [...compositionFor(kind, dialect, written), ...lines] };
}
