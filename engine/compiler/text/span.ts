/** A stretch of one file, in UTF-16 offsets. `end` is exclusive. */
export interface Span {
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

/** A place between two characters of one file. */
export interface Position {
  readonly file: string;
  readonly offset: number;
}

/** Both edges count, so that a caret just after a word is on that word. */
export function covers(span: Span, { file, offset }: Position): boolean {
  return span.file === file && span.start <= offset && offset <= span.end;
}

export function encloses(outer: Span, inner: Span): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

export function startOf(span: Span): Position {
  return { file: span.file, offset: span.start };
}
