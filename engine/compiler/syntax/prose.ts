import { endOf, type Line } from './outline';
import { textNode } from './read-line';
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
    .map(
      (line, at) =>
        '\n'.repeat(at === 0 ? 0 : line.number - lines[at - 1]!.number) + ' '.repeat(line.indent - margin) + line.text,
    )
    .join('');
}

export function proseNode(file: string, lines: readonly Line[], keepLines = false): Node {
  const span = { file, start: lines[0]!.start, end: endOf(lines.at(-1)!) };
  return textNode('prose', span, plainSpaces(keepLines ? verbatim(lines) : flowed(lines)));
}
