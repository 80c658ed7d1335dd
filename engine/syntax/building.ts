import type { FormId } from '../language/forms';
import type { Span } from '../text/span';
import type { Hole, Node } from './tree';

/** A node while the parser still fills it in. */
export type OpenNode = { -readonly [K in keyof Node]: Node[K] };

const NO_CHILDREN: readonly Node[] = [];

export function makeNode(form: FormId, head: Span, holes: Record<string, Hole>): OpenNode {
  const node: OpenNode = { form, head, span: head, holes, children: NO_CHILDREN, parent: undefined };
  for (const name in holes) {
    const hole = holes[name]!;
    for (const { node: inner } of hole.items ?? [hole]) {
      if (!inner) continue;
      (inner as OpenNode).parent = node;
      (inner as OpenNode).inline = true;
    }
  }
  return node;
}

export function adopt(node: OpenNode, children: readonly Node[]): void {
  const last = children.at(-1);
  if (!last) return;
  node.children = children;
  for (const child of children) (child as OpenNode).parent = node;
  extendTo(node, last.span.end);
}

export function extendTo(node: OpenNode, end: number): void {
  node.span = { file: node.span.file, start: node.span.start, end };
}
