import { FORMS } from '../../engine/language/forms';

/** Where an `end` or `or` line belongs. It reads only the lines above, since the story is unfinished as it is typed. */

/** The words that may follow `end`. Each is also the first or second word of the line that opens its block. */
const END_WORDS: ReadonlySet<string> = new Set(
  Object.values(FORMS).flatMap(({ end, holes }) =>
    end?.startsWith('<') ? (holes[end.slice(1, -1)]?.words ?? []) : (end ?? []),
  ),
);

const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? '';
const wordsOf = (line: string): string[] => line.trim().split(/[\s,]+/);

function endWordOf(line: string): string | undefined {
  const [first = '', second = ''] = wordsOf(line);
  const word = first === 'define' || first === 'return' ? second : first;
  // A bare `when` opens an arm of a `select`, and `phrase` a text. Neither has an end.
  const isOpen = first === 'phrase' || (first === 'when' && !/ (starts|expires|moves)\b/.test(line));
  return END_WORDS.has(word) && !isOpen ? word : undefined;
}

/** The lines whose blocks are still open below `above`, the innermost first. `above` has the nearest line first. */
function* openBlocks(above: Iterable<string>, indent: number): Generator<string> {
  let deepest = indent - 1;
  for (const line of above) {
    const { length } = indentOf(line);
    if (deepest < 0) return;
    if (length > deepest || /^\s*(or|##.*)?\s*$/.test(line)) continue;
    deepest = length - 1;
    if (!/^\s*end \S+\s*$/.test(line)) yield line;
  }
}

/** The indentation of the block that a line closes or parts, if it is such a line or the start of one. */
export function indentForCloser(line: string, above: Iterable<string>): string | undefined {
  const [, keyword, typed = ''] = /^\s+(end|or)(?: (\S*))?$/.exec(line) ?? [];
  if (keyword === undefined || (keyword === 'or' && typed !== '')) return undefined;
  for (const opener of openBlocks(above, indentOf(line).length))
    if (keyword === 'or' ? !/^\s*create /.test(opener) : endWordOf(opener)?.startsWith(typed)) return indentOf(opener);
  return undefined;
}
