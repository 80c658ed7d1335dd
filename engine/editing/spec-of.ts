import { holesOf } from '../compiler/syntax/placing';
import type { NodeSpec } from '../compiler/syntax/print';
import { holeEntries, itemsOf, type Node } from '../compiler/syntax/tree';
import type { Sources } from '../compiler/text/sources';

/** A node's own line as a spec that prints the same. */
export function specOf(sources: Sources, node: Node): NodeSpec {
  const holes = holesOf({ sources }, node);
  for (const [name, hole] of holeEntries(node)) {
    const inner = itemsOf(hole).flatMap((item) => (item.node ? [specOf(sources, item.node)] : []));
    if (inner.length > 0) holes[name] = hole.items ? inner : inner[0];
  }
  return { form: node.form, holes };
}
