import { isForm } from '../../compiler/syntax/tree';
import { composing, type Drop, type Join, type Meaning, performing, takingPlaceOf } from '../drags';

/** A wire from a chapter says which comes next. */
export function joinInArcs({ from: { node: chapter }, to }: Join): Meaning | undefined {
  const parent = chapter?.parent;
  if (chapter?.form !== 'chapter' || !parent) return undefined;
  if (!to) return composing({ parent, after: chapter, forms: ['chapter'] });
  if (to.node?.form !== 'chapter') return undefined;
  return performing({ gesture: 'moveBeside', node: to.node, sibling: chapter, side: 'after' });
}

export function dropInArcs({ dragged: { node }, target }: Drop): Meaning | undefined {
  const over = target?.node;
  if (!isForm(node, 'step', 'chapter') || !over || over === node) return undefined;
  if (over.form === node.form) return takingPlaceOf(over, node);
  const parent = over.form === 'completion' ? over.parent : over;
  return parent && performing({ gesture: 'moveLine', node, parent });
}
