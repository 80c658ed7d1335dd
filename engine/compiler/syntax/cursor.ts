import type { Diagnostic, Fix } from '../text/diagnostic';
import type { Span } from '../text/span';
import type { JoinedNames } from './joined-names';
import { type Line, outline } from './outline';
import { LineReader } from './read-line';

/** The parser's place among a file's lines, and the mistakes found so far. */
export class Cursor {
  readonly lines: readonly Line[];
  readonly reader: LineReader;
  readonly diagnostics: Diagnostic[] = [];
  at = 0;
  depth = 0;

  constructor(
    readonly file: string,
    readonly text: string,
    names: JoinedNames = [],
  ) {
    this.lines = outline(text);
    this.reader = new LineReader(file, text, 0, names);
  }

  get line(): Line | undefined {
    return this.lines[this.at];
  }

  takeWhile(test: (line: Line) => boolean): Line[] {
    const from = this.at;
    for (let line = this.line; line && test(line); line = this.line) this.at++;
    return this.lines.slice(from, this.at);
  }

  spanOf(line: Line): Span {
    return { file: this.file, start: line.start, end: line.end };
  }

  error(code: string, message: string, line: Line, fix?: Fix): void {
    this.diagnostics.push({ severity: 'error', code, message, span: this.spanOf(line), fix });
  }
}
