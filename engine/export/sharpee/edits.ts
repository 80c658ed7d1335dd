import { termsOf } from '../../compiler/analysis/entity-names';
import type { StorySymbol } from '../../compiler/analysis/model';
import { ownerOf, symbolKey } from '../../compiler/analysis/symbols';
import type { FormIn } from '../../language/forms';
import { indentOf, insertChild, insertInHeader, removeLines, setHoles } from '../../compiler/syntax/placing';
import {
  childOf,
  type FormWithHole,
  hasHole,
  type Hole,
  holeEntries,
  itemsOf,
  type Node,
  type ValidNode,
  walk,
} from '../../compiler/syntax/tree';
import { type Change, type Edit, insert, replace } from '../../compiler/text/change';
import { toKey } from '../../compiler/text/names';
import type { Additions } from './additions';
import { allOf } from './condition-text';
import { type Clause, declaredName, takesSubject, validAs, whenOf, whileOf } from './nodes';
import type { Repair } from './rule';
import { nested, type StoryView } from './story-view';

/** Edits that several rules and conversions make. */

/** A line that can list kinds and traits. */
export type TermsLine = Node<FormWithHole<'terms'>>;

export function termsOn(line: TermsLine): ValidNode<FormIn<'term'>>[] {
  return itemsOf(line.holes.terms).map(({ node }) => node);
}

export function rewriteTerms(view: StoryView, line: TermsLine, terms: readonly string[]): Edit {
  if (line.holes.terms && terms.length > 0) return replace(line.holes.terms.span, terms.join(', '));
  const name = line.form === 'create' && line.holes.name;
  return name ? replace({ ...line.head, start: name.span.end }, '') : removeLines(view, line);
}

export function isTrait(term: Node, trait: string): boolean {
  return term.form === 'trait-use' && term.holes.trait.text === trait;
}

export function traitTerm(block: Node, trait: string): Node | undefined {
  return termsOf(block).find((term) => isTrait(term, trait));
}

export function addTerm(view: StoryView, block: Node, term: string): Edit {
  const line = childOf(block, 'composition');
  // A condition or a list of settings would read on into the new word.
  const readsOn = (other: Node): unknown => whileOf(other) ?? (hasHole(other, 'settings') && other.holes.settings);
  return line && !termsOn(line).some(readsOn)
    ? insert(line.head.file, line.head.end, `, ${term}`)
    : insertChild(view, block, { form: 'composition', holes: { terms: [term] } });
}

/** What has to go when a node does: its whole line, unless it is one term of several. */
export function droppedWith(node: Node): Node {
  const { parent } = node;
  return node.inline && parent && !(hasHole(parent, 'terms') && parent.holes.terms) ? droppedWith(parent) : node;
}

export function drop(view: StoryView, node: Node): Edit {
  const dropped = droppedWith(node);
  if (!dropped.inline || !hasHole(dropped.parent, 'terms')) return removeLines(view, dropped);
  const others = termsOn(dropped.parent).filter((term) => term !== dropped);
  return rewriteTerms(
    view,
    dropped.parent,
    others.map((term) => view.text(term)),
  );
}

/** The repair for what Sharpee has no way to say. */
export function dropping(view: StoryView, node: Node): Repair {
  return { does: `drops ${view.cite(droppedWith(node))}`, cost: 'lost', change: () => [drop(view, node)] };
}

/** The repair for what does nothing here either. */
export function leavingOut(view: StoryView, node: Node): Repair {
  return { does: 'leaves it out', change: () => [drop(view, node)] };
}

export function replacing(does: string, { span }: Pick<Node, 'span'>, text: string): Repair {
  return { does, change: () => [replace(span, text)] };
}

/** Takes one item out of a hole's list. */
export function withoutItems(view: StoryView, list: Hole, isGone: (at: number) => boolean): Edit {
  const kept = itemsOf(list).filter((_, at) => !isGone(at));
  return replace(list.span, kept.map((item) => view.text(item)).join(', '));
}

/** A symbol's declaration and every reference to it, reading `name`. */
export function renaming(symbols: Iterable<StorySymbol>, name: string): Change {
  const spans = [...symbols].flatMap(({ span, references }) => [span, ...references.map((found) => found.span)]);
  return [...new Map(spans.map((span) => [`${span.file}:${span.start}`, replace(span, name)])).values()];
}

/** Makes a line wait for a further condition, in its `when` or its `while`. */
export function addCondition(view: StoryView, node: Node, name: 'when' | 'while', condition: string): Change {
  const old = name === 'when' ? whenOf(node) : whileOf(node);
  if (old) return [replace(old.span, allOf([condition, view.text(old)]))];
  if (name === 'when') return [insert(node.head.file, node.head.end, ` when ${condition}`)];
  return setHoles(view, node, { while: condition });
}

function canSayIt(hole: Hole): boolean {
  return takesSubject(hole) || hole.spec.type === 'entity' || hole.spec.type === 'argument';
}

function nameOfOwner(view: StoryView, node: Node): string | undefined {
  const owner = ownerOf(view.model, node);
  return owner?.kind === 'entity' ? declaredName(owner.node) : undefined;
}

/** Writes a name, by default that of the node's owner, for each `it` and `its` in its own line. */
export function nameOwner(view: StoryView, node: Node, name = nameOfOwner(view, node)): Change {
  if (name === undefined) return [];
  return holeEntries(node).flatMap(([, hole]) =>
    itemsOf(hole).flatMap((item) => {
      const { span, text } = item;
      const word = canSayIt(item) ? /^its?(?= |$)/.exec(text)?.[0] : undefined;
      return word ? replace({ ...span, end: span.start + word.length }, word === 'it' ? name : `${name}'s`) : [];
    }),
  );
}

/** A node and all within it, outermost first. */
export function nodesIn(node: Node): Node[] {
  const nodes: Node[] = [];
  walk(node, (inner) => nodes.push(inner));
  return nodes;
}

/** A condition's text as it can stand outside its owner's block. */
export function withOwnerNamed(view: StoryView, condition: Node): string {
  return view.textAfter(
    condition.span,
    nodesIn(condition).flatMap((node) => nameOwner(view, node)),
  );
}

/** The statements within a node that do something themselves, and so can take a `when`. */
export function leavesOf(node: Node): Node[] {
  return nodesIn(node).filter((inner) => hasHole(inner, 'when'));
}

/** Statements as lines at the margin, each waiting for a condition. */
export function linesWhen(view: StoryView, statements: readonly Node[], condition: string): string[] {
  return statements.flatMap((statement) =>
    view.linesOf(
      statement,
      leavesOf(statement).flatMap((leaf) => addCondition(view, leaf, 'when', condition)),
    ),
  );
}

/** Whether a condition that held before these statements still holds at the last of them. */
export function changesNothingEarly(statements: readonly Node[]): boolean {
  return statements
    .flatMap(leavesOf)
    .slice(0, -1)
    .every(({ form }) => form === 'phrase');
}

/** A rule's body as lines at the margin, with its `while` and `once` moved into them. */
export function guardedBody(view: StoryView, additions: Additions, rule: Clause): string[] {
  const gate = rule.holes.while && view.text(rule.holes.while);
  const body = rule.children;
  if (!rule.holes.once) {
    if (!gate) return body.flatMap((statement) => view.linesOf(statement));
    if (changesNothingEarly(body) && !gate.includes('chance')) return linesWhen(view, body, gate);
  }
  const name = toKey(`${ownerOf(view.model, rule)?.name ?? 'story'} ${rule.holes.action.text}`);
  const runs = additions.flag(`${name}-runs`);
  const spent = rule.holes.once && additions.flag(`${name}-spent`);
  return [
    `raise ${runs} by 1 when ${allOf([spent && `${spent} is at most 0`, gate])}`,
    ...linesWhen(view, body, `${runs} is at least 1`),
    ...(spent ? [`raise ${spent} by 1 when ${runs} is at least 1`] : []),
    `lower ${runs} by 1`,
  ];
}

/** Moves a score to the header, where any rule can award it. */
export function moveScoreToHeader(view: StoryView, additions: Additions, score: StorySymbol): Change {
  const { header, symbols } = view.model;
  const clashes = symbols.has(symbolKey('score', score.name));
  const name = clashes ? additions.freeName(toKey(`${score.owner?.name} ${score.name}`)) : score.name;
  return [
    removeLines(view, score.node),
    insertInHeader(view, header, {
      form: 'score',
      holes: { name, worth: validAs(score.node, 'score')?.holes.worth.text },
    }),
    ...score.references.map(({ span }) => replace(span, name)),
  ];
}

/** Other lines in place of a statement. A topic's one-line answer moves under it to make room. */
export function asLines(view: StoryView, statement: Node, lines: readonly string[]): Edit {
  const { parent, span } = statement;
  if (!statement.inline || !parent) return view.replaceLines(statement, lines);
  const colon = parent.head.start + view.text({ span: { ...parent.head, end: span.start } }).trimEnd().length;
  return replace({ ...span, start: colon }, `\n${view.indented(nested(lines), indentOf(view, parent))}`);
}
