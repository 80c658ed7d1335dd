import type { Compilation } from '../compiler/compilation';
import type { Program } from '../compiler/program/program';
import type { Node } from '../compiler/syntax/tree';
import type { Position } from '../compiler/text/span';
import type { Playing } from '../playtest/replayer';
import type { TranslatedGame } from '../script/translate';

/** The compilation of one revision of the text. */
export interface Revision extends Compilation {
  readonly revision: number;
}

export interface ValidRevision extends Revision {
  readonly program: Program;
}

export interface Selected {
  readonly position: Position;
  /** The innermost node there. */
  readonly node: Node | undefined;
}

/** What a query may look at. It is asked again when the text changes, or anything else that it has looked at. */
export interface QueryContext {
  readonly story: Revision;
  /** `story` itself unless that has errors. An answer may hold its sites, but its nodes only if it is `story`. */
  readonly lastValid: ValidRevision | undefined;
  selected(): Selected | undefined;
  /** The play of `lastValid`, as far as it has been replayed. */
  playing(): Playing | undefined;
  /** `lastValid` in the translation that is being played, if one is. */
  translated(): TranslatedGame | undefined;
  /** For long work: lets other requests in if that is due, and says whether the text is still the same. */
  giveWay(): Promise<boolean>;
}

/** Nodes, symbols and spans may stand anywhere in its arguments and its answer. All else must be plain data. */
export type Query = (context: QueryContext, args: never) => unknown;
