import { textNode } from './building';
import type { Line } from './outline';
import { plainSpaces } from './tokens';
import type { Node } from './tree';

function flowed(lines: readonly Line[]): string {
  let text = '';
  for (const line of lines) text += text === '' ? line.text : (line.afterBlank ? '\n\n' : ' ') + line.text;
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

/** One node for all these lines, or none for no lines. */
export function proseNodes(file: string, lines: readonly Line[], keepLines = false): Node[] {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return [];
  const text = plainSpaces(keepLines ? verbatim(lines) : flowed(lines));
  return [textNode('prose', { file, start: first.start, end: last.end }, text)];
}
