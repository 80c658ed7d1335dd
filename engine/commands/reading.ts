import type { EntityId } from '../compiler/program/ids';
import type { Command } from '../runtime/command';
import type { Thing } from '../runtime/game';
import type { Pronouns } from './pronouns';

/** What the parser can make of a player's words. */

export interface Problem {
  readonly problem: string;
  /** How many words of a noun were left unexplained. A problem with the verb has none. */
  readonly weight: number;
  /** The words that OOPS would replace. */
  readonly wrong?: readonly string[];
  /** The noun is in the prose, and only there. */
  readonly isUnimportant?: true;
}

export interface Understood {
  readonly commands: readonly Command[];
  /** The plain command, where something was taken for granted that the player should be told of. */
  readonly assumed?: string | undefined;
  /** It is one step of a walk, which should leave the player in `next`. */
  readonly walk?: { readonly to: Thing; readonly next: Thing };
}

export interface Choices {
  readonly choices: readonly Thing[];
}

/** The words so far need a noun to follow them. */
export interface Unfinished {
  readonly unfinished: readonly string[];
}

export type ParseResult = Understood | Problem | Choices | Unfinished;

export type Reading =
  | ParseResult
  /** Several commands, each to be read when its turn comes. */
  | { readonly sentences: readonly string[] }
  /** Whole commands for the player to choose among. */
  | { readonly options: readonly string[] }
  /** The reply to a question, which takes no turn. */
  | { readonly answer: string };

/** What the player knows that the world does not record. */
export interface Memory {
  readonly pronouns: Pronouns;
  readonly cameFrom?: Thing | undefined;
  /** For each thing, the room in which the player last left it. */
  readonly lastSeen?: ReadonlyMap<Thing, Thing>;
  /** The answers so far to "which one?". */
  readonly chosen?: readonly EntityId[];
}
