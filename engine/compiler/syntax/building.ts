import type { FormId } from '../../language/forms';
import type { HoleSpec } from '../../language/holes';
import type { Span } from '../text/span';
import type { AnyHoles, Hole, Node, NodeBase, ValidNode } from './tree';

/** A node while the parser still fills it in. */
export type OpenNode = { -readonly [K in keyof NodeBase]: NodeBase[K] };

const NO_NODES: readonly ValidNode[] = [];

/** Every hole has every field, as every node does: objects of one shape are much faster to read. */
export function makeHole(spec: HoleSpec, span: Span, text: string, node?: ValidNode, items?: readonly Hole[]): Hole {
  return { spec, span, text, node, items };
}

function enclose(outer: Node, inner: ValidNode | undefined): void {
  if (!inner) return;
  const [openOuter, openInner]: [OpenNode, OpenNode] = [outer, inner];
  openInner.parent = outer;
  openInner.inline = true;
  if (outer.inner === NO_NODES) openOuter.inner = [inner];
  else (outer.inner as ValidNode[]).push(inner);
}

/** The one place where a form and its holes are taken to agree: a spelling that fits has filled every required hole. */
export function makeNode<F extends FormId>(form: F, head: Span, holes: AnyHoles): ValidNode<F>;
export function makeNode(form: FormId, head: Span, holes: AnyHoles, broken: true | undefined): Node;
export function makeNode(form: FormId, head: Span, holes: AnyHoles, broken?: true): Node {
  const fields: NodeBase & { form: FormId; holes: AnyHoles; broken: true | undefined } = {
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
    broken,
    grouped: undefined,
  };
  const node = fields as NodeBase as Node;
  for (const name in holes) {
    const hole = holes[name];
    if (hole?.items) for (const item of hole.items) enclose(node, item.node);
    else enclose(node, hole?.node);
  }
  return node;
}

export function adopt(parent: Node, children: readonly Node[]): void {
  const last = children.at(-1);
  if (!last) return;
  (parent as OpenNode).children = children;
  for (const child of children) (child as OpenNode).parent = parent;
  extendTo(parent, last.span.end);
}

export function extendTo(node: OpenNode, end: number): void {
  node.span = { file: node.span.file, start: node.span.start, end };
}
