import type { DialectRange } from './dialect';
import type { HoleSpec } from './holes';
import type { Extension } from './words';

/** A place where forms can stand: the body of a block, or a hole within a line. */
export type Context =
  | 'file'
  | 'header'
  | 'ranks'
  | 'hunger'
  | 'create'
  | 'term'
  | 'setting'
  | 'parameter'
  | 'trait'
  | 'trait-data'
  | 'phrases'
  | 'phrasebook'
  | 'messages'
  | 'action'
  | 'extension'
  | 'grammar'
  | 'pattern'
  | 'directions'
  | 'removals'
  | 'statement'
  | 'cases'
  | 'condition'
  | 'sequence'
  | 'machine'
  | 'machine-state'
  | 'topics'
  | 'channel'
  | 'record'
  | 'pronouns'
  | 'arc'
  | 'chapter'
  | 'step'
  | 'condition-list'
  | 'opening'
  | 'timer'
  | 'chapters'
  | 'chapter-row'
  | 'exit'
  | 'exit-table'
  | 'passage'
  | 'sound';

/** What is indented under a form's line. */
export type Body =
  | Context
  /** One `prose` node. */
  | 'prose'
  /** `prose` nodes parted by `or` lines. */
  | 'variants'
  /** `alternative` nodes, each a run of statements, parted by `or` lines. */
  | 'alternatives'
  /** A `text-line` node for each line. */
  | 'lines'
  /** Kept byte for byte, and not read. */
  | 'opaque';

/**
 * How a form is written: words and punctuation as they stand, `<name>` for a hole, `[…]` around what may be left out.
 * `<name>=(one|other)` limits a hole to those words in this spelling.
 * Every spelling is read in every dialect. The first that fits the file's dialect and the holes is the one written.
 */
export type Spelling = string | ({ readonly text: string } & DialectRange);

/** One row of the language. */
export interface Form extends DialectRange {
  readonly in: readonly Context[];
  readonly label: string;
  readonly help: string;
  readonly spellings: readonly Spelling[];
  /** A condition's spellings as a requirement. */
  readonly must?: readonly Spelling[];
  readonly holes: Readonly<Record<string, HoleSpec>>;
  readonly body?: Body;
  /** The block closes with `end` and this word. `<name>` stands for that hole's word. */
  readonly end?: string;
  /** The `use` line that the header needs. */
  readonly needs?: Extension;
  /** Kept but not simulated: the name of the feature, for its warning. Pickers never offer these. */
  readonly kept?: string;
}
