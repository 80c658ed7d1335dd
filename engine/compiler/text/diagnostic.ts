import type { Change } from './change';
import type { Span } from './span';

export type Severity = 'error' | 'warning' | 'hint';

export interface Fix {
  /** What a button says: "Add the phrase". */
  readonly title: string;
  readonly change: Change;
}

export interface Diagnostic {
  readonly severity: Severity;
  /** Stable: programs may rely on it. */
  readonly code: string;
  /** For a designer: what is wrong, and what to write. */
  readonly message: string;
  readonly span: Span;
  readonly fix?: Fix;
  /** Adds whatever is missing. It is also the `fix`, unless a slip of the pen is likelier. */
  readonly supply?: Fix;
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error';
}
