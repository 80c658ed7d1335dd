import type { Topic } from './entity';
import type { Sited } from './ids';
import type { Condition, Statement } from './rules';

export interface Pattern extends Sited {
  /** Spelled as the stock grammar is, with single spaces: `wind [up] the target`, `look in or inside the box`. */
  readonly text: string;
  /** The words after `→`. */
  readonly cardinality?: string;
  /** From `means` lines: words that this pattern puts in slots. */
  readonly means: readonly { readonly slot: string; readonly word: string }[];
}

export interface SlotSpec {
  readonly name: string;
  readonly scope?: 'reachable' | 'visible' | 'held';
  /** Takes the rest of the line. */
  readonly greedy?: true;
  readonly type?: 'instrument' | 'topic';
}

export interface Grammar {
  readonly patterns: readonly Pattern[];
  /** Every slot that a pattern names, in order of first appearance. */
  readonly slots: readonly SlotSpec[];
  /** What the `direction` slot accepts: each row is a word and then its synonyms. */
  readonly directions: readonly (readonly string[])[];
}

export interface StoryAction extends Sited {
  readonly name: string;
  readonly grammar: Grammar;
  /** Its grammar is understood only while this holds. */
  readonly while?: Condition;
  /** From `refuse without`. */
  readonly required: readonly (Sited & { readonly slot: string; readonly phrase: string })[];
  /** Its `must` and `refuse when` lines, in written order, wherever they stand. */
  readonly refusals: readonly Statement[];
  /** Said when no rule answers the action. */
  readonly otherwise?: Sited & { readonly phrase: string };
  readonly body: readonly Statement[];
  /** Chord 4's rows that answer its topic slot. */
  readonly topics?: readonly Topic[];
}

/** `extend action`: more grammar for a stock or story action. */
export interface GrammarExtension extends Sited {
  readonly action: string;
  readonly grammar: Grammar;
}

/** One line of `remove from action`. */
export interface GrammarRemoval extends Sited {
  readonly action: string;
  readonly pattern: string;
  /** It takes a stock pattern, and leaves the story's own action of that name as it is. */
  readonly isStockOnly?: true;
}
