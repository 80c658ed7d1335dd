import type { Model } from './analysis/model';
import type { Program } from './program/program';
import type { Diagnostic } from './text/diagnostic';
import type { Sources } from './text/sources';

/** Everything that follows from a story's text. `compile` always gives one. */
export interface Compilation {
  readonly sources: Sources;
  readonly model: Model;
  /** In file and line order. */
  readonly diagnostics: readonly Diagnostic[];
  /** The model's draft if there is no error, and otherwise nothing. */
  readonly program: Program | undefined;
}
