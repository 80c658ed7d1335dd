import type { Context } from '../../language/context';
import type { DialectRange } from '../../language/dialect';
import type { Form, Role } from '../../language/form';
import {
  type ConditionForm,
  type FormId,
  type FormIn,
  type FormWith,
  type UnplayedForm,
  type Rows,
  type StatementForm,
} from '../../language/forms';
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
  readonly node?: ValidNode;
}

interface ChoiceHole<Word extends string> extends Hole {
  readonly text: Word;
}

export interface NodeHole<F extends FormId> extends Hole {
  readonly node: ValidNode<F>;
}

interface ListHole<Item extends Hole> extends Hole {
  readonly items: readonly Item[];
}

type ItemFor<Spec> = Spec extends { readonly words: readonly (infer Word extends string)[] }
  ? ChoiceHole<Word>
  : Spec extends { readonly type: 'condition' | 'requirement' }
    ? NodeHole<ConditionForm>
    : Spec extends { readonly context: infer C extends Context }
      ? NodeHole<FormIn<C>>
      : Hole;

type HoleFor<Spec> = Spec extends { readonly list: string } ? ListHole<ItemFor<Spec>> : ItemFor<Spec>;

type HolesFor<Specs> = {
  readonly [Name in keyof Specs as Specs[Name] extends { optional: true } ? never : Name]: HoleFor<Specs[Name]>;
} & {
  readonly [Name in keyof Specs as Specs[Name] extends { optional: true } ? Name : never]?: HoleFor<Specs[Name]>;
};

type EachFormsHoles = { [F in FormId]: HolesFor<Rows[F]['holes']> };
interface HolesByForm extends EachFormsHoles {}

/** A form's holes, as its row gives them. */
export type Holes<F extends FormId> = HolesByForm[F];

/** The holes of any form, for code that goes by a row's specs. */
export type AnyHoles = Readonly<Partial<Record<string, Hole>>>;

/** What every node has. Nodes only point into the text, which stays the document. */
export interface NodeBase {
  /** Its form's row in the table. */
  readonly row: Form;
  /** The form's own line, without indentation. */
  readonly head: Span;
  /** From the head to the last character of the block, its `end` line included. */
  readonly span: Span;
  /** The nodes in its holes. */
  readonly inner: readonly ValidNode[];
  readonly children: readonly Node[];
  readonly parent: Node | undefined;
  readonly end?: Span;
  /** It stands within another node's line: a condition, a trait, or a topic's one statement. */
  readonly inline?: true;
  /** The dialects that have the spelling used, where not all do. */
  readonly spelledFor?: DialectRange;
  /** One room of a `rooms … to …` group, which has no lines of its own. */
  readonly grouped?: true;
  /** Noted here by the analysis, which is far quicker than keeping a map. Others ask the model's `siteOf`. */
  site?: number;
}

interface Valid<F extends FormId> extends NodeBase {
  readonly form: F;
  readonly holes: Holes<F> & AnyHoles;
  readonly broken?: undefined;
}

interface MaybeBroken<F extends FormId> extends NodeBase {
  readonly form: F;
  readonly holes: Partial<Holes<F>> & AnyHoles;
  /** Its line has a mistake, which has been reported. It keeps the holes that were read before the mistake. */
  readonly broken?: true;
}

/** Only a whole line breaks: a mistake in a condition or a trait breaks the line around it. */
type BreakableForm = FormIn<Exclude<Context, 'condition' | 'term' | 'setting' | 'parameter'>> | 'unknown';

// One member a form, rather than a valid and a broken one: the type checker is only quick where `form` tells them apart.
type EachValidNode = { [F in FormId]: Valid<F> };
type EachNode = { [F in FormId]: F extends BreakableForm ? MaybeBroken<F> : Valid<F> };
interface ValidNodes extends EachValidNode {}
interface Nodes extends EachNode {}

/** One use of a form. Narrow on `form` to read its holes, and with `isValid` to be sure of the required ones. */
export type Node<F extends FormId = FormId> = Nodes[F];

/** A node whose own line was read whole, so that it has every required hole. Its children may still be broken. */
export type ValidNode<F extends FormId = FormId> = ValidNodes[F];

export type ConditionNode = ValidNode<ConditionForm>;

/** The name of a hole of any form. */
export type HoleName = { [F in FormId]: keyof Rows[F]['holes'] }[FormId];

interface FormsByHole extends EachHolesForms {}
type EachHolesForms = {
  [Name in HoleName]: { [F in FormId]: Name extends keyof Rows[F]['holes'] ? F : never }[FormId];
};

/** The forms that have a hole of this name. */
export type FormWithHole<Name extends HoleName> = FormsByHole[Name];

export interface Tree {
  readonly file: string;
  readonly text: string;
  readonly nodes: readonly Node[];
  readonly diagnostics: readonly Diagnostic[];
}

export function isForm<F extends FormId>(node: Node | undefined, ...forms: readonly F[]): node is Node<F> {
  return node !== undefined && (forms as readonly FormId[]).includes(node.form);
}

export function hasRole<R extends Role>(node: Node | undefined, role: R): node is Node<FormWith<R>> {
  return node?.row.roles?.includes(role) === true;
}

/** Whether its row has a hole of this name, which may be empty. */
export function hasHole<Name extends HoleName>(node: Node | undefined, name: Name): node is Node<FormWithHole<Name>> {
  return node !== undefined && name in node.row.holes;
}

export function isStatement(node: Node | undefined): node is Node<StatementForm> {
  return node !== undefined && node.row.in.includes('statement');
}

export function isCondition(node: Node | undefined): node is ConditionNode {
  return node !== undefined && (node.row.in.includes('condition') || hasRole(node, 'connective'));
}

export function isUnplayed(node: Node): node is Node<UnplayedForm> {
  return node.row.unplayed !== undefined;
}

export function isValid(node: Node | undefined): node is ValidNode {
  return node !== undefined && !node.broken;
}

/** Whether its text is printed line for line, as it is written. */
export function isVerbatim(node: Node | undefined): boolean {
  return hasHole(node, 'strategy') && node.holes.strategy?.text === 'verbatim';
}

/** A node's holes by name, for code that treats every form alike. */
export function anyHoles(node: Node): AnyHoles {
  return node.holes;
}

/** Every hole that was written, with its name. */
export function holeEntries(node: Node): [name: string, hole: Hole][] {
  return Object.entries(node.holes) as [string, Hole][];
}

const NO_HOLES: readonly Hole[] = [];

/** A list's items. A single value counts as one, and an empty hole as none. */
export function itemsOf<Item extends Hole>(hole: ListHole<Item> | undefined): readonly Item[];
export function itemsOf(hole: Hole | undefined): readonly Hole[];
export function itemsOf(hole: Hole | undefined): readonly Hole[] {
  return hole ? (hole.items ?? [hole]) : NO_HOLES;
}

/** The text of each of a list's items. */
export function textsOf(hole: Hole | undefined): string[] {
  return itemsOf(hole).map(({ text }) => text);
}

// These keep their generic types out of their bodies, where the type checker would compare every form with every other.

export function childrenOf<F extends FormId>(node: Node | undefined, ...forms: readonly F[]): Node<F>[];
export function childrenOf(node: Node | undefined, ...forms: readonly FormId[]): Node[] {
  const found: Node[] = [];
  if (node) for (const child of node.children) if (forms.includes(child.form)) found.push(child);
  return found;
}

export function childrenWith<R extends Role>(node: Node | undefined, role: R): Node<FormWith<R>>[];
export function childrenWith(node: Node | undefined, role: Role): Node[] {
  const found: Node[] = [];
  if (node) for (const child of node.children) if (child.row.roles?.includes(role)) found.push(child);
  return found;
}

export function childOf<F extends FormId>(node: Node | undefined, form: F): Node<F> | undefined;
export function childOf(node: Node | undefined, form: FormId): Node | undefined {
  if (node) for (const child of node.children) if (child.form === form) return child;
  return undefined;
}

/** The node itself if it is of one of these forms, or else the nearest such around it. */
export function closest<F extends FormId>(node: Node | undefined, ...forms: readonly F[]): Node<F> | undefined;
export function closest(node: Node | undefined, ...forms: readonly FormId[]): Node | undefined {
  let at = node;
  while (at && !forms.includes(at.form)) at = at.parent;
  return at;
}

/** The node itself if it has this role, or else the nearest such around it. */
export function closestWith<R extends Role>(node: Node | undefined, role: R): Node<FormWith<R>> | undefined;
export function closestWith(node: Node | undefined, role: Role): Node | undefined {
  let at = node;
  while (at && !at.row.roles?.includes(role)) at = at.parent;
  return at;
}

/** Whether a form can stand under a node, as far as its row's `within` goes. */
export function mayStandUnder({ within }: Form, parent: Node | undefined): boolean {
  return within === undefined || closestWith(parent, within) !== undefined;
}

/** The statements directly within a rule or branch, a row's one on its own line included. */
export function statementsOf(holder: Node): Node<StatementForm>[] {
  const inline = hasHole(holder, 'statement') ? holder.holes.statement?.node : undefined;
  const lines = holder.children.filter(isStatement);
  return inline ? [inline, ...lines] : lines;
}

/** The top-level declaration that holds a node. */
export function declarationOf(node: Node): Node {
  let at = node;
  while (at.parent) at = at.parent;
  return at;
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
