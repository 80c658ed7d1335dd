import type { Strategy } from '../../language/words';
import type { EntityId, Sited } from './ids';
import type { Condition } from './rules';

export const MARKER = /\{([^{}]*)\}/g;

/** An author's text with its `{markers}` in place. Lines are joined by a space, and paragraphs by a blank line. */
export interface Prose extends Sited {
  readonly text: string;
}

/**
 * A key is looked up on the entity that speaks it, then among the story's phrases, then in the first phrasebook that
 * applies and has it. An entity may have several `detail` phrases; other keys are unique within their scope.
 */
export interface Phrase extends Sited {
  readonly key: string;
  readonly owner?: EntityId;
  readonly strategy?: Strategy;
  readonly verbatim?: true;
  readonly while?: Condition;
  /** The variant `nothing` has empty text. */
  readonly variants: readonly Prose[];
}

export interface Phrasebook extends Sited {
  readonly name: string;
  readonly while?: Condition;
  readonly phrases: readonly Phrase[];
}
