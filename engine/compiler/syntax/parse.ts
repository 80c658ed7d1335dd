import type { Context } from '../../language/context';
import type { Body } from '../../language/form';
import { MAX_NESTING } from '../../language/limits';
import { insert } from '../text/change';
import { lineStart } from '../text/lines';
import { adopt, extendTo, makeNode, textNode } from './building';
import { Cursor } from './cursor';
import { closeBlock, endWordFor, indentFlatBody, skipStrayEnd } from './ends';
import { type JoinedNames, joinedNamesIn } from './joined-names';
import type { Line } from './outline';
import { proseNode } from './prose';
import { beginsAsProse, readUnmatched } from './read-line';
import { isVerbatim, type Node, type Tree } from './tree';

/** Always gives a tree. Every line that is not blank lies within some node. */
export function parse(text: string, file: string, names: JoinedNames = joinedNamesIn([text])): Tree {
  const cursor = new Cursor(file, text, names);
  const nodes: Node[] = [];
  for (let line = cursor.line; line; line = cursor.line) {
    const node = parseEntry(cursor, line, 'file', false);
    if (!node) throw new Error('A line at the margin was taken for prose.');
    nodes.push(node);
  }
  return { file, text, nodes, diagnostics: cursor.diagnostics };
}

/** Gives nothing, and reads nothing, where the line is prose. */
function parseEntry(cursor: Cursor, line: Line, context: Context, mayBeProse: boolean): Node | undefined {
  if (line.isComment) return parseComment(cursor, line);
  return line.endWord === undefined ? parseBlock(cursor, line, context, mayBeProse) : skipStrayEnd(cursor, line);
}

/** Reads the lines indented further than `outer`. `closer` is the word that ends the block around them. */
function parseLines(cursor: Cursor, context: Context, outer: number, closer: string | undefined): Node[] {
  const nodes: Node[] = [];
  const isGroup = context === 'create' && cursor.lines[cursor.at - 1]?.text.startsWith('rooms ') === true;
  let pastBlank = false;
  // Paragraphs that follow one another are one description, which is made when a line of another kind ends it.
  let proseFrom = cursor.at;
  for (let line = cursor.line; line && line.indent > outer; line = cursor.line) {
    if (line.endWord !== undefined && line.endWord === closer) break;
    // A group's description needs no blank line before it.
    pastBlank ||= line.afterBlank || (isGroup && !isLineOfBlock(cursor, line));
    const from = cursor.at;
    const node = parseEntry(cursor, line, context, (context === 'create' && pastBlank) || context === 'chapter-row');
    if (node) {
      addDescription(cursor, nodes, proseFrom, from);
      nodes.push(node);
      proseFrom = cursor.at;
    } else {
      if (!pastBlank && context === 'create') reportCrowded(cursor, line);
      skipParagraphs(cursor, context, outer);
    }
  }
  addDescription(cursor, nodes, proseFrom, cursor.at);
  return nodes;
}

function isLineOfBlock({ reader }: Cursor, { text, start, end }: Line): boolean {
  return !beginsAsProse(text) && reader.match(start, end, 'create', false, false) !== undefined;
}

function addDescription(cursor: Cursor, nodes: Node[], from: number, to: number): void {
  const prose = proseNode(cursor, from, to);
  if (prose) nodes.push(prose);
}

/** Passes a line of prose, and those after it that can be nothing else. */
function skipParagraphs(cursor: Cursor, context: Context, outer: number): void {
  cursor.at++;
  for (let next = cursor.line; next && next.indent > outer && !next.marginComment; next = cursor.line) {
    if (context === 'chapter-row' && next.text.startsWith('begins when ')) return;
    if (next.afterBlank && /^[a-z#]/.test(next.text)) return;
    cursor.at++;
  }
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

function parseComment(cursor: Cursor, first: Line): Node {
  cursor.at++;
  const rest = cursor.takeWhile((line) => line.indent === first.indent && !line.afterBlank && line.isComment);
  const span = { file: cursor.file, start: first.start, end: (rest.at(-1) ?? first).end };
  return textNode('comment', span, [first, ...rest].map((line) => line.text.replace(/^##\s?/, '')).join('\n'));
}

function parseHead(
  cursor: Cursor,
  line: Line,
  context: Context,
  opensBlock: boolean,
  mayBeProse: boolean,
): Node | undefined {
  const { text } = line;
  if (mayBeProse && beginsAsProse(text)) return undefined;
  const node = cursor.reader.match(line.start, line.end, context, opensBlock, mayBeProse);
  if (node) return node;
  const read = readUnmatched({ head: cursor.spanOf(line), text, context, opensBlock, mayBeProse });
  if (read?.mistake) cursor.diagnostics.push(read.mistake);
  return read?.node;
}

function parseBlock(cursor: Cursor, line: Line, context: Context, mayBeProse: boolean): Node | undefined {
  const next = cursor.lines[cursor.at + 1];
  const opensBlock =
    next !== undefined && (next.indent > line.indent || (next.indent === line.indent && next.endWord !== undefined));
  const node = parseHead(cursor, line, context, opensBlock, mayBeProse);
  if (!node) return undefined;
  cursor.at++;

  // A sound closes with `end` only where it has a body.
  const closer = node.row.body === 'sound' && opensBlock ? 'sound' : endWordFor(node);
  if (closer !== undefined && !node.broken) indentFlatBody(cursor, line, closer);
  let body = node.row.body ?? (node.broken ? 'opaque' : undefined);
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
  switch (body) {
    case 'opaque':
      return skipOpaque(cursor, node, indent);
    case 'lines':
      return parseTextLines(cursor, indent);
    case 'prose':
      return parseProse(cursor, node, indent, closer);
    case 'variants':
      return partedByOr(cursor, node, indent, closer, parseProse);
    case 'alternatives':
      return partedByOr(cursor, node, indent, closer, parseAlternative);
    default:
      return parseLines(cursor, body, indent, closer);
  }
}

function skipOpaque(cursor: Cursor, node: Node, indent: number): Node[] {
  const goesOn = (line: Line): boolean =>
    node.broken === true && line.indent === indent && /^(else\b|or$)/.test(line.text);
  const last = cursor.takeWhile((line) => line.indent > indent || goesOn(line)).at(-1);
  if (last) extendTo(node, last.end);
  return [];
}

function parseTextLines(cursor: Cursor, indent: number): Node[] {
  const lines = cursor.takeWhile((line) => line.indent > indent);
  return lines.map((line) => textNode('text-line', cursor.spanOf(line), line.text));
}

function parseAlternative(cursor: Cursor, _: Node, indent: number, closer: string | undefined): Node[] {
  const statements = parseLines(cursor, 'statement', indent, closer);
  const [first] = statements;
  if (!first) return [];
  const alternative = makeNode('alternative', first.head, {});
  adopt(alternative, statements);
  return [alternative];
}

function parseProse(cursor: Cursor, node: Node, indent: number, closer: string | undefined): Node[] {
  const from = cursor.at;
  let comment: Line | undefined;
  for (let line = cursor.line; line && line.indent > indent; line = cursor.line) {
    if (closer !== undefined && line.endWord === closer) break;
    if (line.marginComment) comment ??= line;
    cursor.at++;
  }
  if (comment)
    cursor.error(
      'comment-in-text',
      'A comment cannot stand in the middle of text. Move it above the declaration.',
      comment,
    );
  const prose = from < cursor.at && proseNode(cursor, from, cursor.at, isVerbatim(node));
  return prose ? [prose] : [];
}

function partedByOr(
  cursor: Cursor,
  node: Node,
  indent: number,
  closer: string | undefined,
  parsePart: typeof parseProse,
): Node[] {
  const parts = parsePart(cursor, node, indent, closer);
  for (let line = cursor.line; line?.text === 'or' && line.indent === indent; line = cursor.line) {
    cursor.at++;
    extendTo(node, line.end);
    const part = parsePart(cursor, node, indent, closer);
    if (part.length === 0 || parts.length === 0)
      cursor.error('empty-variant', '“or” needs something indented on each side of it.', line);
    parts.push(...part);
  }
  return parts;
}
