import { childrenOf, type Node } from '../../engine/compiler/syntax/tree';
import { selectedNode } from '../../src/studio/selection';

let several: (() => readonly Node[]) | undefined;

/** A canvas says here which nodes its box or Shift has gathered. */
export function offerSelection(read: typeof several): void {
  several = read;
}

/** A click on text selects the text, but the designer means what it belongs to. */
export function selectedLines(): readonly Node[] {
  const many = several?.() ?? [];
  const node = selectedNode();
  if (many.length > 1) return many;
  if (!node) return [];
  const isOnlyText = node.form === 'prose' && childrenOf(node.parent, 'prose').length === 1;
  return [isOnlyText && node.parent ? node.parent : node];
}
