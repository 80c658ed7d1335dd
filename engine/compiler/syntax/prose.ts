import { textNode } from './building';
import type { Cursor } from './cursor';
import type { Line } from './outline';
import { plainSpaces } from './tokens';
import type { Node } from './tree';

/** Chord has no escapes. A word joiner, which prints as nothing, keeps a paragraph from being read as a line of Chord. */
export const PROSE_GUARD = '\u2060';

function flowed(lines: readonly Line[]): string {
  let text = '';
  for (const line of lines) {
    const words = line.text.startsWith(PROSE_GUARD) ? line.text.slice(1) : line.text;
    text = text === '' ? words : text + (line.afterBlank ? '\n\n' : ' ') + words;
  }
  return text;
}

function verbatim(lines: readonly Line[]): string {
  const margin = lines.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  return lines
    .map(({ number, indent, text }, at) => {
      const breaks = number - (lines[at - 1]?.number ?? number);
      return '\n'.repeat(breaks) + ' '.repeat(indent - margin) + text;
    })
    .join('');
}

/** One node for a run of lines, or none for no lines. */
export function proseNode({ file, lines }: Cursor, from: number, to: number, keepLines = false): Node | undefined {
  const first = lines[from];
  const last = from < to ? lines[to - 1] : undefined;
  if (!first || !last) return undefined;
  const run = lines.slice(from, to);
  return textNode(
    'prose',
    { file, start: first.start, end: last.end },
    plainSpaces(keepLines ? verbatim(run) : flowed(run)),
  );
}
