import type { FormId } from '../../language/forms';
import type { HoleSpec } from '../../language/holes';
import type { Span } from '../text/span';
import type { Hole, Node } from './tree';

/** A node while the parser still fills it in. */
export type OpenNode = { -readonly [K in keyof Node]: Node[K] };

const NO_NODES: readonly Node[] = [];

/** Every hole has every field, as every node does: objects of one shape are much faster to read. */
export function makeHole(spec: HoleSpec, span: Span, text: string, node?: Node, items?: readonly Hole[]): Hole {
  return { spec, span, text, node, items };
}

function enclose(node: OpenNode, inner: OpenNode | undefined): void {
  if (!inner) return;
  inner.parent = node;
  inner.inline = true;
  if (node.inner === NO_NODES) node.inner = [inner];
  else (node.inner as Node[]).push(inner);
}

export function makeNode(form: FormId, head: Span, holes: Record<string, Hole>): OpenNode {
  const node: OpenNode = {
    form,
    head,
    span: head,
    holes,
    inner: NO_NODES,
    children: NO_NODES,
    parent: undefined,
    end: undefined,
    inline: undefined,
    spelledFor: undefined,
    broken: undefined,
    grouped: undefined,
  };
  for (const name in holes) {
    const hole = holes[name]!;
    if (hole.items) for (const item of hole.items) enclose(node, item.node);
    else enclose(node, hole.node);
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
