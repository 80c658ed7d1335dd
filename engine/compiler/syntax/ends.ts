import { insert, replace } from '../text/change';
import { lineEnd, lineStart } from '../text/lines';
import { quote } from '../text/wording';
import { extendTo, type OpenNode, textNode } from './building';
import type { Cursor } from './cursor';
import type { Line } from './outline';
import { anyHoles, type Node } from './tree';

/** How far to look for the `end` of a block whose lines were not indented. */
const FLAT_BODY_LINES = 200;

/** The word that follows `end` for this node, if its form has one. */
export function endWordFor(node: Node): string | undefined {
  const { end } = node.row;
  return end?.startsWith('<') ? anyHoles(node)[end.slice(1, -1)]?.text : end;
}

function closes(line: Line, node: Node, head: Line, closer: string | undefined): boolean {
  if (line.endWord === undefined) return false;
  // A broken line may have meant to open a block, so its `end` is no second mistake.
  if (line.indent === head.indent && (closer !== undefined || node.broken)) return true;
  return line.endWord === closer && (line.indent > head.indent || (closer !== 'select' && closer !== 'each'));
}

export function closeBlock(cursor: Cursor, node: Node, head: Line, closer: string | undefined): void {
  const { line } = cursor;
  if (line && closes(line, node, head, closer)) {
    if (line.endWord !== closer && !node.broken) reportMismatch(cursor, head, line, closer);
    (node as OpenNode).end = cursor.spanOf(line);
    extendTo(node, line.end);
    cursor.at++;
  } else if (closer !== undefined && !node.broken) reportUnclosed(cursor, node, head, closer);
}

function reportMismatch(cursor: Cursor, head: Line, line: Line, closer: string | undefined): void {
  const fix = { title: `Change to “end ${closer}”`, change: [replace(cursor.spanOf(line), `end ${closer}`)] };
  cursor.error('end-mismatch', `${quote(head.text)} on line ${head.number} closes with “end ${closer}”.`, line, fix);
}

function reportUnclosed(cursor: Cursor, node: Node, head: Line, closer: string): void {
  const indentation = cursor.text.slice(lineStart(cursor.text, head.start), head.start);
  const fix = {
    title: `Add “end ${closer}”`,
    change: [insert(cursor.file, lineEnd(cursor.text, node.span.end), `\n${indentation}end ${closer}`)],
  };
  const where = cursor.line ? 'before this line' : 'at the end of the file';
  cursor.error(
    'unterminated-block',
    `${quote(head.text)} on line ${head.number} is never closed. Write “end ${closer}” ${where}.`,
    cursor.line ?? head,
    fix,
  );
}

export function skipStrayEnd(cursor: Cursor, line: Line): Node {
  cursor.at++;
  const whole = {
    file: cursor.file,
    start: Math.max(0, lineStart(cursor.text, line.start) - 1),
    end: lineEnd(cursor.text, line.start),
  };
  const message = `${quote(line.text)} closes nothing. A block such as “create” or “define action” ends where its indentation does.`;
  cursor.error('stray-end', message, line, { title: 'Remove the line', change: [replace(whole, '')] });
  return textNode('unknown', cursor.spanOf(line), line.text);
}

/** Reports, once, a body written level with its head, and reads on as if it were indented. */
export function indentFlatBody(cursor: Cursor, head: Line, closer: string): void {
  const first = cursor.line;
  if (first?.indent !== head.indent || first.afterBlank || first.text === 'or' || first.endWord !== undefined) return;
  const ahead = cursor.lines.slice(cursor.at, cursor.at + FLAT_BODY_LINES);
  const stop = ahead.findIndex(
    (line) => line.indent < head.indent || line.endWord === closer || /^(create|define|on|after) /.test(line.text),
  );
  if (ahead[stop]?.endWord !== closer) return;
  const body = ahead.slice(0, stop).filter((line) => line.text !== 'or');
  const fix = { title: 'Indent the lines', change: body.map((line) => insert(cursor.file, line.start, '  ')) };
  cursor.error('unindented-body', `The lines inside ${quote(head.text)} must be indented further than it.`, first, fix);
  for (const line of body) line.indent += 2;
}
