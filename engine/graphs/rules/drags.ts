import { isStatement, type Node, statementsOf } from '../../compiler/syntax/tree';
import { canHold } from '../../editing/can-hold';
import { formsWith } from '../../language/forms';
import { composing, type Drop, type Item, type Join, type Meaning, performing, takingPlaceOf } from '../drags';
import { isBranchCard } from './steps';

/** A trait goes on a thing, an action gets a rule there, and one state of a machine a way to another. */
function relating(from: Node, to: Node): Meaning | undefined {
  if (from.form === 'define-trait' && to.form === 'create' && from.holes.name) {
    const intent = { gesture: 'addTerm', entity: to, term: from.holes.name.text } as const;
    return { kind: 'perform', intent, keepSelection: true };
  }
  if (from.form === 'define-action' && canHold(to, 'clause'))
    return composing({ parent: to, forms: ['clause'], holes: { action: from.holes.name?.text, phase: 'on' } });
  if (from.form === 'machine-state' && to.form === 'machine-state')
    return composing({ parent: from, forms: formsWith('transition').toReversed(), holes: { to: to.holes.name?.text } });
  return undefined;
}

/** A block has two cards: one among the steps around it, and one that heads its own. */
function isStep({ id, node }: Item): boolean {
  return isStatement(node) && !isBranchCard(id);
}

/** A wire says which step comes next: after a step, or first in a rule or branch. */
export function joinInRules({ from, to }: Join): Meaning | undefined {
  const { node } = from;
  if (!node) return undefined;
  if (!to) {
    if (!isStep(from) || !node.parent) return { kind: 'add-inside', parent: node };
    return { kind: 'add-inside', parent: node.parent, after: node };
  }
  const next = to.node;
  if (!isStatement(next)) return next && relating(node, next);
  if (isStep(from)) return performing({ gesture: 'moveBeside', node: next, sibling: node, side: 'after' });
  const [first] = statementsOf(node);
  if (first) return performing({ gesture: 'moveBeside', node: next, sibling: first, side: 'before' });
  return performing({ gesture: 'moveLine', node: next, parent: node });
}

export function dropInRules({ dragged: { node }, target }: Drop): Meaning | undefined {
  const over = target?.node;
  if (!node || !over || over === node) return undefined;
  const isSibling =
    over.parent !== undefined &&
    canHold(over.parent, node.form) &&
    isStatement(node) === isStatement(over) &&
    !isBranchCard(target.id);
  return isSibling ? takingPlaceOf(over, node) : performing({ gesture: 'moveLine', node, parent: over });
}

export function dropInOverview({ dragged: { node }, target }: Drop): Meaning | undefined {
  const over = target?.node;
  return node && over && over !== node ? relating(node, over) : undefined;
}
