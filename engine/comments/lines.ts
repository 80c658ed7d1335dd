import type { Compilation } from '../compiler/compilation';
import type { Node } from '../compiler/syntax/tree';
import { remembering } from '../compiler/text/remembering';
import type { Position, Span } from '../compiler/text/span';

/** A line that is not blank, without its indentation. */
export interface Line {
  readonly span: Span;
  readonly text: string;
  readonly block: Block;
}

/** A declaration's lines, or those of a file that belong to none. */
export interface Block {
  readonly file: string;
  readonly node: Node | undefined;
  readonly lines: Line[];
  /** The first lines of the declarations on either side. */
  previous: string;
  next: string;
}

export interface Lines {
  readonly blocks: readonly Block[];
  readonly byFile: ReadonlyMap<string, readonly Line[]>;
  readonly byText: ReadonlyMap<string, readonly Line[]>;
}

export const headOf = (block: Block | undefined): string => (block?.node && block.lines[0]?.text) ?? '';

function readLines({ model }: Compilation): Lines {
  const [blocks, byFile, byText] = [new Array<Block>(), new Map<string, Line[]>(), new Map<string, Line[]>()];
  for (const { file, text: source, nodes } of model.trees.values()) {
    const blockOf = (node?: Node): Block => ({ file, node, lines: [], previous: '', next: '' });
    const [loose, declared, lines] = [blockOf(), nodes.map(blockOf), new Array<Line>()];
    let at = 0;
    for (const { 0: written, index: start } of source.matchAll(/\S[^\n]*/g)) {
      while ((nodes[at]?.span.end ?? Infinity) <= start) at++;
      const block = ((nodes[at]?.span.start ?? Infinity) <= start && declared[at]) || loose;
      const text = written.trimEnd();
      const line = { span: { file, start, end: start + text.length }, text, block };
      block.lines.push(line);
      lines.push(line);
      if (!byText.get(text)?.push(line)) byText.set(text, [line]);
    }
    for (const [place, block] of declared.entries()) {
      block.previous = headOf(declared[place - 1]);
      block.next = headOf(declared[place + 1]);
    }
    for (const block of [loose, ...declared]) blocks.push(block);
    byFile.set(file, lines);
  }
  return { blocks, byFile, byText };
}

export const linesOf: (story: Compilation) => Lines = remembering(readLines);

/** The line at a position, or the one above a blank. */
export function lineAt(story: Compilation, { file, offset }: Position): Line | undefined {
  const lines = linesOf(story).byFile.get(file) ?? [];
  const lineEnd = story.model.trees.get(file)?.text.indexOf('\n', offset) ?? -1;
  return lines.findLast(({ span }) => lineEnd < 0 || span.start <= lineEnd) ?? lines[0];
}
