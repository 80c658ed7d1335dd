import type { Context } from '../../language/context';
import type { Body } from '../../language/form';
import { FORMS } from '../../language/forms';
import { MAX_NESTING } from '../../language/limits';
import { insert } from '../text/change';
import { lineStart } from '../text/lines';
import type { Paced } from '../text/paced';
import { adopt, extendTo, makeNode } from './building';
import { Cursor } from './cursor';
import { closeBlock, endWordFor, indentFlatBody, skipStrayEnd } from './ends';
import { endOf, endWordOf, type Line } from './outline';
import { proseNode } from './prose';
import { readLine, textNode } from './read-line';
import { holeText, type Node, type Tree } from './tree';

/** Always gives a tree. Every line that is not blank lies within some node. */
export function* parse(text: string, file: string): Paced<Tree> {
  const cursor = new Cursor(file, text);
  const nodes: Node[] = [];
  while (cursor.line) {
    nodes.push(parseEntry(cursor, 'file', false)!);
    yield;
  }
  return { file, text, nodes, diagnostics: cursor.diagnostics };
}

/** Gives nothing, and reads nothing, where the line is prose. */
function parseEntry(cursor: Cursor, context: Context, mayBeProse: boolean): Node | undefined {
  if (cursor.line!.text.startsWith('##')) return parseComment(cursor);
  return endWordOf(cursor.line) === undefined ? parseBlock(cursor, context, mayBeProse) : skipStrayEnd(cursor);
}

/** Reads the lines indented further than `outer`. `closer` is the word that ends the block around them. */
function parseLines(cursor: Cursor, context: Context, outer: number, closer: string | undefined): Node[] {
  const nodes: Node[] = [];
  // A group's description may come straight under its line.
  let pastBlank = context === 'create' && cursor.lines[cursor.at - 1]?.text.startsWith('rooms ') === true;
  let proseFrom = -1;
  for (let line = cursor.line; line && line.indent > outer; line = cursor.line) {
    pastBlank ||= line.afterBlank;
    const endWord = endWordOf(line);
    if (endWord !== undefined && endWord === closer) break;
    const node = parseEntry(cursor, context, (context === 'create' && pastBlank) || context === 'chapter-row');
    if (node) {
      nodes.push(node);
      proseFrom = -1;
      continue;
    }
    if (!pastBlank && context === 'create') reportCrowded(cursor, line);
    // Paragraphs that follow one another are one description.
    if (proseFrom < 0) proseFrom = cursor.at;
    else nodes.pop();
    cursor.at++;
    cursor.takeWhile(
      (next) =>
        next.indent > outer &&
        !next.marginComment &&
        !(context === 'chapter-row' && next.text.startsWith('begins when ')) &&
        (!next.afterBlank || !/^[a-z#]/.test(next.text)),
    );
    nodes.push(proseNode(cursor.file, cursor.lines.slice(proseFrom, cursor.at)));
  }
  return nodes;
}

function reportCrowded(cursor: Cursor, line: Line): void {
  const fix = { title: 'Add a blank line', change: [insert(cursor.file, lineStart(cursor.text, line.start), '\n')] };
  cursor.error(
    'description-needs-blank',
    'A description needs a blank line before it, or it is read as a list of traits.',
    line,
    fix,
  );
}

function parseComment(cursor: Cursor): Node {
  const { indent } = cursor.line!;
  const first = cursor.lines[cursor.at++]!;
  const lines = [
    first,
    ...cursor.takeWhile((line) => line.indent === indent && !line.afterBlank && line.text.startsWith('##')),
  ];
  const span = { file: cursor.file, start: first.start, end: endOf(lines.at(-1)!) };
  return textNode('comment', span, lines.map((line) => line.text.replace(/^##\s?/, '')).join('\n'));
}

function parseBlock(cursor: Cursor, context: Context, mayBeProse: boolean): Node | undefined {
  const line = cursor.line!;
  const next = cursor.lines[cursor.at + 1];
  const opensBlock =
    next !== undefined && (next.indent > line.indent || (next.indent === line.indent && endWordOf(next) !== undefined));
  const read = readLine({ head: cursor.spanOf(line), text: line.text, context, opensBlock, mayBeProse });
  if (!read) return undefined;
  const { node, mistake } = read;
  if (mistake) cursor.diagnostics.push(mistake);
  cursor.at++;

  // A sound closes with `end` only where it has a body.
  const closer = FORMS[node.form].body === 'sound' && opensBlock ? 'sound' : endWordFor(node);
  if (closer !== undefined && !node.broken) indentFlatBody(cursor, line, closer);
  let body = FORMS[node.form].body ?? (node.broken ? 'opaque' : undefined);
  if (body !== undefined && cursor.depth >= MAX_NESTING) {
    cursor.error(
      'too-deep',
      `Blocks are nested more than ${MAX_NESTING} deep here. Split this into smaller rules.`,
      line,
    );
    body = 'opaque';
  }
  if (body !== undefined) {
    cursor.depth++;
    adopt(node, parseBody(cursor, node, body, line.indent, closer));
    cursor.depth--;
  }
  closeBlock(cursor, node, line, closer);
  return node;
}

function parseBody(cursor: Cursor, node: Node, body: Body, indent: number, closer: string | undefined): Node[] {
  const indented = (line: Line): boolean => line.indent > indent;
  switch (body) {
    case 'opaque': {
      const last = cursor
        .takeWhile(
          (line) =>
            indented(line) || (node.broken === true && line.indent === indent && /^(else\b|or$)/.test(line.text)),
        )
        .at(-1);
      if (last) extendTo(node, endOf(last));
      return [];
    }
    case 'lines':
      return cursor.takeWhile(indented).map((line) => textNode('text-line', cursor.spanOf(line), line.text));
    case 'prose':
      return parseProse(cursor, node, indent, closer);
    case 'variants':
      return partedByOr(cursor, node, indent, () => parseProse(cursor, node, indent, closer));
    case 'alternatives':
      return partedByOr(cursor, node, indent, () => {
        const statements = parseLines(cursor, 'statement', indent, closer);
        if (statements.length === 0) return [];
        const alternative = makeNode('alternative', statements[0]!.head, {});
        adopt(alternative, statements);
        return [alternative];
      });
    default:
      return parseLines(cursor, body, indent, closer);
  }
}

function parseProse(cursor: Cursor, node: Node, indent: number, closer: string | undefined): Node[] {
  const lines = cursor.takeWhile(
    (line) => line.indent > indent && (closer === undefined || endWordOf(line) !== closer),
  );
  const comment = lines.find((line) => line.marginComment);
  if (comment)
    cursor.error(
      'comment-in-text',
      'A comment cannot stand in the middle of text. Move it above the declaration.',
      comment,
    );
  return lines.length === 0 ? [] : [proseNode(cursor.file, lines, holeText(node, 'strategy') === 'verbatim')];
}

function partedByOr(cursor: Cursor, node: Node, indent: number, parsePart: () => Node[]): Node[] {
  const parts = parsePart();
  for (let line = cursor.line; line?.text === 'or' && line.indent === indent; line = cursor.line) {
    cursor.at++;
    extendTo(node, endOf(line));
    const part = parsePart();
    if (part.length === 0 || parts.length === 0)
      cursor.error('empty-variant', '“or” needs something indented on each side of it.', line);
    parts.push(...part);
  }
  return parts;
}
