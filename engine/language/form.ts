import type { Context } from './context';
import type { DialectRange } from './dialect';
import type { HoleSpec } from './holes';
import type { Extension } from './words';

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

/** What forms have in common. Code asks for a role, and keeps no list of forms. */
export type Role =
  /** A statement that can stop the action. */
  | 'refusal'
  /** A statement that ends the story. */
  | 'ending'
  /** A statement that writes a state, field, counter, place or score. */
  | 'write'
  /** A write to a state, field or counter. */
  | 'assignment'
  /** A write to where a thing is. */
  | 'relocation'
  /** A statement that runs after the others of its body, wherever it is written. */
  | 'closing'
  /** A statement that runs one of its branches. */
  | 'selection'
  | 'branch'
  /** A trigger, and the statements that it runs. */
  | 'rule'
  /** A rule that an entity, a trait or the story holds directly. */
  | 'reaction'
  /** A declaration that can hold rules. */
  | 'rule-owner'
  /** A declaration whose rows are what a person says. */
  | 'conversation'
  /** A line that makes its person modelled. */
  | 'character'
  | 'goal-step'
  /** It is read and kept, and does nothing, here or in Sharpee. Its help says why, and pickers never offer it. */
  | 'inert'
  /** A declaration within which `it` means something. */
  | 'binds-it'
  /** A way from one state of a machine to another. */
  | 'transition'
  /** A condition made of other conditions. */
  | 'connective'
  /** What a step of an arc asks. */
  | 'question'
  /** A header line that turns on a part of the language. */
  | 'extension'
  /** A named stretch of a meter, announced when it is reached. */
  | 'band'
  /** A line of one entity that also places or joins others. */
  | 'tie'
  /** A line that names somewhere the player may come to be, with no exit that leads there. */
  | 'destination'
  /** A declaration that names a media file. */
  | 'asset'
  /** A table of text in one language. */
  | 'locale'
  /** Words that are not read as Chord. */
  | 'text'
  /** A line that is edited with the block around it, and never by itself. */
  | 'part'
  /** A block that means nothing once it is empty. */
  | 'needs-lines'
  /** Written with a blank line on each side. */
  | 'paragraph';

/** Plain English with holes, in the notation of spellings. It may depend on the word in one hole. */
export type Wording = string | WordingByWord;

export interface WordingByWord {
  readonly hole: string;
  readonly cases: Readonly<Record<string, string>>;
  readonly otherwise: string | undefined;
}

export function byWord(hole: string, cases: WordingByWord['cases'], otherwise?: string): WordingByWord {
  return { hole, cases, otherwise };
}

/** One row of the language. */
export interface Form extends DialectRange {
  readonly in: readonly Context[];
  /** A statement or test that only means something inside a block with this role. */
  readonly within?: Role;
  readonly roles?: readonly Role[];
  /** What it is about, which gives its card a colour. With none, it has that of rules. */
  readonly tone?: 'world' | 'score' | 'phrase' | 'arc' | 'success' | 'danger';
  readonly label: string;
  readonly help: string;
  /** What heads its card, where the label does not. */
  readonly title?: Wording;
  /** What its card says under that. With none, the line is plain enough as it is written. */
  readonly sentence?: Wording;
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
  readonly unplayed?: string;
}
