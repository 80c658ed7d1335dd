import type { Form } from '../../language/form';
import { type FormId, FORMS, type FormWith } from '../../language/forms';
import type { HoleSpec } from '../../language/holes';
import type { Span } from '../text/span';
import type { AnyHoles, Hole, Node, NodeBase, ValidNode } from './tree';

/** A node while the parser still fills it in. */
export type OpenNode = { -readonly [K in keyof NodeBase]: NodeBase[K] };

const NO_NODES: readonly ValidNode[] = [];
const TEXT: HoleSpec = { type: 'rest' };

/** Every hole has every field, as every node does: objects of one shape are much faster to read. */
export function makeHole(spec: HoleSpec, span: Span, text: string, node?: ValidNode, items?: readonly Hole[]): Hole {
  return { spec, span, text, node, items };
}

/**
 * A node that does not yet know of the nodes in its holes. This is the one place where a form and its holes are taken
 * to agree: a spelling that fits has filled every required hole.
 */
export function bareNode(form: FormId, row: Form, head: Span, holes: AnyHoles): ValidNode;
export function bareNode(form: FormId, row: Form, head: Span, holes: AnyHoles, broken: true | undefined): Node;
export function bareNode(form: FormId, row: Form, head: Span, holes: AnyHoles, broken?: true): Node {
  const fields: NodeBase & { form: FormId; holes: AnyHoles; broken: true | undefined } = {
    form,
    row,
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
    site: undefined,
  };
  return fields as NodeBase as Node;
}

/** Makes whatever nodes are in a hole the inner nodes of `outer`. */
export function enclose(outer: Node, { node, items }: Hole): void {
  if (items) for (const item of items) enclose(outer, item);
  if (!node) return;
  const openOuter: OpenNode = outer;
  const openInner: OpenNode = node;
  openInner.parent = outer;
  openInner.inline = true;
  if (outer.inner === NO_NODES) openOuter.inner = [node];
  else (outer.inner as ValidNode[]).push(node);
}

export function makeNode<F extends FormId>(form: F, head: Span, holes: AnyHoles): ValidNode<F>;
export function makeNode(form: FormId, head: Span, holes: AnyHoles, broken: true | undefined): Node;
export function makeNode(form: FormId, head: Span, holes: AnyHoles, broken?: true): Node {
  const node = bareNode(form, FORMS[form], head, holes, broken);
  for (const hole of Object.values(holes)) if (hole) enclose(node, hole);
  return node;
}

export function textNode(form: FormWith<'text'> | 'unknown', span: Span, text: string): Node {
  return bareNode(form, FORMS[form], span, { text: makeHole(TEXT, span, text) }, form === 'unknown' || undefined);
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
