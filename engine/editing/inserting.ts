import {
  childIndent,
  indentOf,
  insertDeclaration,
  insertInHeader,
  insertText,
  naturalIndex,
  type Page,
  styleFor,
} from '../compiler/syntax/placing';
import type { NodeSpec } from '../compiler/syntax/print';
import { hasHole, hasRole, type Node } from '../compiler/syntax/tree';
import { printBlock } from '../compiler/syntax/write';
import { type Change, type Edit, insert, replace } from '../compiler/text/change';
import { lineEnd } from '../compiler/text/lines';
import { textAt, textOf } from '../compiler/text/sources';
import { formHasRole, type FormId } from '../language/forms';
import type { Draft } from './drafting';

/** Where a new line goes. */
export interface LinePlace {
  /** A block, the header, or nothing for the top level. */
  readonly parent?: Node | 'header';
  /** Its place among the block's lines, if not the usual one for its form. */
  readonly index?: number;
  /** The line of that block, or for the top level the declaration, to follow. */
  readonly after?: Node;
}

export interface Insertion {
  readonly change: Change;
  /** The edit of the change that holds the new line. */
  readonly line: Edit;
}

/** A node's lines, indented for somewhere else. */
export function reindented(block: string, from: string, to: string): string {
  return block
    .split('\n')
    .map((line, at) => {
      if (at === 0) return to + line;
      if (line.trim() === '') return '';
      return to + (line.startsWith(from) ? line.slice(from.length) : line.trimStart());
    })
    .join('\n');
}

export function textAtMargin(page: Page, node: Node): string {
  return reindented(textAt(page.sources, node.span), indentOf(page, node), '');
}

/** A node's text, indented to stand within `parent`. */
export function textToStandIn(page: Page, node: Node, parent: Node): string {
  return reindented(textAt(page.sources, node.span), indentOf(page, node), childIndent(page, parent));
}

function statementOnLineOf(block: Node): Node | undefined {
  return hasHole(block, 'statement') ? block.holes.statement?.node : undefined;
}

/** The lines that an `index` counts: a block's children, after the statement that a topic has on its own line. */
export function linesOf(block: Node): readonly Node[] {
  const inline = statementOnLineOf(block);
  return inline ? [inline, ...block.children] : block.children;
}

/** A topic's one statement may stand on its line; a second needs both below it. */
function unfolding(page: Page, topic: Node, inline: Node, block: string, index: number): Insertion {
  const { file, end } = inline.span;
  const lead = textAt(page.sources, { file, start: topic.head.start, end: inline.span.start });
  const start = topic.head.start + lead.trimEnd().length;
  const before = linesOf(topic)[index - 1];
  const line = insert(file, before ? lineEnd(textOf(page.sources, file), before.span.end) : start, `\n${block}`);
  return { change: [replace({ file, start, end }, `\n${textToStandIn(page, inline, topic)}`), line], line };
}

/** Inserts text of some form, already indented, within a block. */
export function textInsertion(page: Page, parent: Node, form: FormId, block: string, index?: number): Insertion {
  const inline = statementOnLineOf(parent);
  const at = index === undefined ? undefined : Math.min(index, linesOf(parent).length);
  if (inline) {
    const goesFirst = formHasRole(form, 'refusal') && !hasRole(inline, 'refusal');
    return unfolding(page, parent, inline, block, at ?? (goesFirst ? 0 : naturalIndex(parent, form) + 1));
  }
  const line = insertText(page, parent, form, block, at);
  return { change: [line], line };
}

/** Keeps the file in the order that authors use: things with things, phrases with phrases. */
function lastOfForm({ model, sources }: Draft, form: FormId): Node | undefined {
  return model.declarations.findLast((node) => node.form === form && node.span.file === sources.main);
}

export function lineInsertion(draft: Draft, spec: NodeSpec, { parent, index, after }: LinePlace): Insertion {
  if (typeof parent === 'object') {
    const block = printBlock(spec, childIndent(draft, parent), styleFor(draft, parent.span.file));
    const followed = after ? linesOf(parent).indexOf(after) : -1;
    return textInsertion(draft, parent, spec.form, block, followed < 0 ? index : followed + 1);
  }
  const line = parent
    ? insertInHeader(draft, draft.model.header, spec)
    : insertDeclaration(draft, spec, after ?? lastOfForm(draft, spec.form));
  return { change: [line], line };
}

/** Writes a line and selects it. `others` are further edits against the same text. */
export function insertLine(draft: Draft, spec: NodeSpec, place: LinePlace, others: Change = []): void {
  const { change, line } = lineInsertion(draft, spec, place);
  draft.apply([...change, ...others], line);
}

/** Puts a new block in place of a node and all inside it. */
export function blockReplacement(page: Page, node: Node, spec: NodeSpec): Edit {
  return replace(node.span, printBlock(spec, indentOf(page, node), styleFor(page, node.span.file)).trimStart());
}
