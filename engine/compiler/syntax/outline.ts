/** A line that is not blank. */
export interface Line {
  readonly number: number;
  /** The offsets of `text`. */
  readonly start: number;
  readonly end: number;
  /** Without indentation or trailing space. */
  readonly text: string;
  /** In columns. The parser may correct it, to read on past a mistake. */
  indent: number;
  readonly afterBlank: boolean;
  readonly isComment: boolean;
  /** Begins with `##` at the margin. */
  readonly marginComment: boolean;
  /** The word after `end`, if this is a line that closes a block; empty for a bare `end`. */
  readonly endWord: string | undefined;
}

const TAB_STOP = 4;
const SPACE = 32;
const HASH = 35;
const LETTER_E = 101;

function isVisibleAscii(code: number): boolean {
  return code > SPACE && code < 127;
}

function columnAfter(character: string | undefined, column: number): number {
  if (character === '\t') return column + TAB_STOP - (column % TAB_STOP);
  return character === '\ufeff' ? column : column + 1;
}

function endWordOf(text: string): string | undefined {
  const found = /^end(?:\s+([a-z-]+))?$/.exec(text);
  return found ? (found[1] ?? '') : undefined;
}

function lineBetween(source: string, from: number, to: number, number: number, afterBlank: boolean): Line | undefined {
  let start = from;
  while (start < to && source.charCodeAt(start) === SPACE) start++;
  if (start === to) return undefined;
  const rest = source.slice(start, to);
  const text =
    isVisibleAscii(source.charCodeAt(start)) && isVisibleAscii(source.charCodeAt(to - 1)) ? rest : rest.trim();
  if (text === '') return undefined;
  const first = text.charCodeAt(0);
  let indent = start - from;
  while (source.charCodeAt(start) !== first) indent = columnAfter(source[start++], indent);
  const isComment = first === HASH && text.startsWith('##');
  return {
    number,
    start,
    end: start + text.length,
    text,
    indent,
    afterBlank,
    isComment,
    marginComment: isComment && indent === 0,
    endWord: first === LETTER_E ? endWordOf(text) : undefined,
  };
}

export function outline(source: string): Line[] {
  const lines: Line[] = [];
  let marginComments: Line[] = [];
  let afterBlank = true;
  for (let at = 0, number = 1; at <= source.length; number++) {
    let end = source.indexOf('\n', at);
    if (end < 0) end = source.length;
    const line = lineBetween(source, at, end, number, afterBlank);
    afterBlank = line === undefined;
    at = end + 1;
    if (!line) continue;
    lines.push(line);
    if (line.marginComment) marginComments.push(line);
    else if (marginComments.length > 0) {
      // A comment at the margin does not end the block around it.
      for (const comment of marginComments) comment.indent = line.indent;
      marginComments = [];
    }
  }
  return lines;
}
