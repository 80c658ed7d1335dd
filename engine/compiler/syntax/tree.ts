import type { DialectRange } from '../../language/dialect';
import type { FormId } from '../../language/forms';
import type { HoleSpec } from '../../language/holes';
import type { Diagnostic } from '../text/diagnostic';
import { covers, type Position, type Span } from '../text/span';

/** What was written in one of a form's holes, or as one item of a list. */
export interface Hole {
  readonly spec: HoleSpec;
  /** A string's span includes its quotes. */
  readonly span: Span;
  /** With single spaces between words. A string has no quotes, and prose is joined as it prints. */
  readonly text: string;
  /** Where the spec is a list. */
  readonly items?: readonly Hole[];
  /** A condition or inline form, whose parent is the node that has this hole. */
  readonly node?: Node;
}

/** One use of a form. Nodes only point into the text, which stays the document. */
export interface Node {
  readonly form: FormId;
  /** The form's own line, without indentation. */
  readonly head: Span;
  /** From the head to the last character of the block, its `end` line included. */
  readonly span: Span;
  /** Any hole may be missing from a broken line. */
  readonly holes: Readonly<Partial<Record<string, Hole>>>;
  /** The nodes in its holes. */
  readonly inner: readonly Node[];
  readonly children: readonly Node[];
  readonly parent: Node | undefined;
  readonly end?: Span;
  /** It stands within another node's line: a condition, a trait, or a topic's one statement. */
  readonly inline?: true;
  /** The dialects that have the spelling used, where not all do. */
  readonly spelledFor?: DialectRange;
  /** Its line has a mistake, which has been reported. */
  readonly broken?: true;
  /** One room of a `rooms … to …` group, which has no lines of its own. */
  readonly grouped?: true;
}

export interface Tree {
  readonly file: string;
  readonly text: string;
  readonly nodes: readonly Node[];
  readonly diagnostics: readonly Diagnostic[];
}

export function holeText(node: Node | undefined, name: string): string | undefined {
  return node?.holes[name]?.text;
}

/** A list's items; a single value counts as one. */
export function holeItems(node: Node | undefined, name: string): readonly Hole[] {
  const hole = node?.holes[name];
  return hole ? (hole.items ?? [hole]) : [];
}

export function childrenOf(node: Node | undefined, ...forms: FormId[]): Node[] {
  const found: Node[] = [];
  if (node) for (const child of node.children) if (forms.includes(child.form)) found.push(child);
  return found;
}

export function childOf(node: Node | undefined, form: FormId): Node | undefined {
  return node?.children.find((child) => child.form === form);
}

/** The node itself if it is of one of these forms, or else the nearest such around it. */
export function closest(node: Node | undefined, ...forms: FormId[]): Node | undefined {
  let at = node;
  while (at && !forms.includes(at.form)) at = at.parent;
  return at;
}

/** The top-level declaration that holds a node. */
export function declarationOf(node: Node): Node {
  return node.parent ? declarationOf(node.parent) : node;
}

/** The nodes within a node's own line, then its children. */
export function partsOf(node: Node): Node[] {
  return [...node.inner, ...node.children];
}

/** Visits a node and all within it, outermost first. */
export function walk(node: Node, visit: (node: Node) => void): void {
  visit(node);
  for (const part of node.inner) walk(part, visit);
  for (const child of node.children) walk(child, visit);
}

/** The innermost node at a position. */
export function nodeAt(nodes: readonly Node[], position: Position): Node | undefined {
  const node = nodes.find(({ span }) => covers(span, position));
  return node && (nodeAt(partsOf(node), position) ?? node);
}
