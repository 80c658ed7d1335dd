import type { Kind } from '../../language/words';
import type { Change } from './change';
import type { Span } from './span';

export type Severity = 'error' | 'warning' | 'hint';

/** A declaration to add. The editor words it, since that takes more English than the compiler carries. */
export interface MissingDeclaration {
  readonly kind: Kind | 'action';
  readonly name: string;
  readonly usedAt: Span;
}

export type Fix = {
  /** What a button says: "Add the phrase". */
  readonly title: string;
} & ({ readonly change: Change } | { readonly declares: MissingDeclaration });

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
