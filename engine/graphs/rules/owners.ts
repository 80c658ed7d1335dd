import type { Model } from '../../compiler/analysis/model';
import { declarationOf, hasRole, type Node } from '../../compiler/syntax/tree';
import { idOf } from '../naming';

/** The declaration that holds a node, if that can have rules. Given the model, a table of topics stands for its person. */
export function ownerAround(node: Node | undefined, model?: Model): Node | undefined {
  const declaration = node && declarationOf(node);
  return hasRole(declaration, 'rule-owner') ? (model?.topicOwners.get(declaration)?.node ?? declaration) : undefined;
}

export function ownerById(model: Model, id: string | undefined): Node | undefined {
  if (id === undefined) return undefined;
  return model.declarations.find((node) => hasRole(node, 'rule-owner') && idOf(model, node) === id);
}
