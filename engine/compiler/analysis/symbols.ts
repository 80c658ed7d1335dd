import type { SymbolKind } from '../../language/holes';
import type { Entity } from '../program/entity';
import { declarationOf, hasRole, type Node } from '../syntax/tree';
import { foldName, splitArticle } from '../text/names';
import type { Model, Reference, StorySymbol } from './model';

type Names = Pick<Model, 'declared' | 'topicOwners'>;

export function symbolKey(kind: SymbolKind, name: string, owner?: StorySymbol): string {
  return foldedKey(kind, foldName(name), owner);
}

export function foldedKey(kind: SymbolKind, folded: string, owner?: StorySymbol): string {
  return owner ? `${kind}:${owner.key}/${folded}` : `${kind}:${folded}`;
}

/** The entity of exactly this name, with or without its article. */
export function entityNamed({ symbols }: Pick<Model, 'symbols'>, name: string): StorySymbol | undefined {
  return symbols.get(symbolKey('entity', splitArticle(name.trim()).bare));
}

/** The first symbol that a node declares. */
export function symbolOf({ declared }: Pick<Model, 'declared'>, node: Node | undefined): StorySymbol | undefined {
  return node && declared.get(node)?.[0];
}

/** The entity that a `create` block makes. Nothing for any other node. */
export function entityMadeBy(model: Model, node: Node | undefined): Entity | undefined {
  return node?.form === 'create' ? model.draft.entities[symbolOf(model, node)?.index ?? -1] : undefined;
}

/** The entity, trait or action whose rule holds this node. A topic, greeting, answer or beat belongs to its person. */
export function ownerOf(names: Names, node: Node): StorySymbol | undefined {
  const declaration = declarationOf(node);
  if (hasRole(declaration, 'conversation')) return names.topicOwners.get(declaration);
  const symbol = symbolOf(names, declaration);
  return symbol?.kind === 'entity' || symbol?.kind === 'trait' || symbol?.kind === 'action' ? symbol : undefined;
}

/** A score's references, less the tests of whether it is earned. */
export const awardsOf = ({ references }: StorySymbol): Reference[] =>
  references.filter(({ node }) => node.form !== 'score-earned');

export function symbolsOfKind({ symbols }: Pick<Model, 'symbols'>, kind: SymbolKind): StorySymbol[] {
  return [...symbols.values()].filter((symbol) => symbol.kind === kind);
}
