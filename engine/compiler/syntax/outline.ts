/** A line that is not blank. */
export interface Line {
  readonly number: number;
  /** The offset of `text`. */
  readonly start: number;
  /** Without indentation or trailing space. */
  readonly text: string;
  /** In columns. The parser may correct it, to read on past a mistake. */
  indent: number;
  readonly afterBlank: boolean;
  /** Begins with `##` at the margin. */
  readonly marginComment: boolean;
}

const TAB_STOP = 4;

export function outline(source: string): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  for (let at = 0, number = 1; at <= source.length; number++) {
    let end = source.indexOf('\n', at);
    if (end < 0) end = source.length;
    const raw = source.slice(at, end);
    const text = raw.trim();
    if (text !== '') {
      const width = raw.indexOf(text[0]!);
      let indent = 0;
      for (let column = 0; column < width; column++) {
        if (raw[column] === '\t') indent += TAB_STOP - (indent % TAB_STOP);
        else if (raw[column] !== '\ufeff') indent++;
      }
      lines.push({
        number,
        start: at + width,
        text,
        indent,
        afterBlank,
        marginComment: indent === 0 && text.startsWith('##'),
      });
    }
    afterBlank = text === '';
    at = end + 1;
  }
  // A comment at the margin does not end the block around it.
  for (let at = lines.length - 2; at >= 0; at--)
    if (lines[at]!.marginComment) lines[at]!.indent = lines[at + 1]!.indent;
  return lines;
}

export function endOf(line: Line): number {
  return line.start + line.text.length;
}

/** The word after `end`, if this is a line that closes a block; empty for a bare `end`. */
export function endWordOf(line: Line | undefined): string | undefined {
  if (!line?.text.startsWith('end')) return undefined;
  const found = /^end(?:\s+([a-z-]+))?$/.exec(line.text);
  return found ? (found[1] ?? '') : undefined;
}
