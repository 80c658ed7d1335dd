import type { Direction } from '../language/words';
import type { EntityId } from '../program/ids';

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
  /** The direct object, and the second noun: a container, recipient, key or tool. */
  readonly noun?: EntityId;
  readonly second?: EntityId;
  readonly direction?: Direction;
  /** A topic, a hiding position, or other free text. */
  readonly text?: string;
  /** For a story action, every slot by name. */
  readonly slots?: readonly Argument[];
}
