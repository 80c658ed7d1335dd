import type { Manner, Preposition } from '../actions/vocabulary';
import type { Direction } from '../language/words';
import type { EntityId } from '../compiler/program/ids';

/** What filled one slot of a grammar pattern. Free text, such as a topic, may also name an entity. */
export interface Argument {
  readonly slot: string;
  readonly entity?: EntityId;
  readonly word?: string;
}

/** An understood command: what `understand` makes of English, and what a search tries directly. */
export interface Command {
  /** A stock action or one of the story's, in its -ing form. */
  readonly action: string;
  /** The direct object, and the second noun: a container, recipient, key, tool or the thing asked about. */
  readonly noun?: EntityId;
  readonly second?: EntityId;
  readonly direction?: Direction;
  /** For going by one of Chord 4's passages: an index into the room's list. */
  readonly passage?: number;
  /** Where a thing is put, or where the actor hides. */
  readonly preposition?: Preposition;
  /** The first word typed. It only picks among replies, as for POKE and SIP. */
  readonly verb?: string;
  /** What its pattern orders a vehicle to do, or the kind of help that it asks for. */
  readonly order?: string;
  readonly manner?: Manner;
  /** A topic as typed, or other free text. */
  readonly text?: string;
  /** For a story action, every slot by name. */
  readonly slots?: readonly Argument[];
}
