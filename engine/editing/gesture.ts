import type { Compilation } from '../compiler/compilation';
import type { Node } from '../compiler/syntax/tree';
import type { Change } from '../compiler/text/change';
import type { Position } from '../compiler/text/span';

/** A line of a story, or a part of one, that a deletion takes. */
export interface RemovedLine {
  readonly story: Compilation;
  readonly line: Node;
  readonly isPart?: boolean;
}

export interface Done {
  /** What undo calls it: "Add a room". */
  readonly label: string;
  readonly change: Change;
  /** The compilation of the changed text. */
  readonly story: Compilation;
  /** What to select afterwards, as a position in the changed text. */
  readonly select?: Position;
  /** The other lines that a deletion takes with it, unused phrases included, for the designer to see first. */
  readonly alsoGoes?: readonly RemovedLine[];
  /** What it changed elsewhere, in sentences, for the designer to see once it is done. */
  readonly notices?: readonly string[];
  /** What more it would do if it were asked, in the words of a button. */
  readonly offer?: string;
}

export interface Refusal {
  /** What is in the way, for the designer. */
  readonly refused: string;
  /** What would clear the way, in the words of a button. */
  readonly offer?: string;
}

export type Outcome = Done | Refusal;

/**
 * A pure edit of a story. It changes no more text than it must, and leaves a valid story valid.
 * Apart from its nodes, symbols and spans, an intent is JSON.
 */
export type Gesture<Intent> = (story: Compilation, intent: Intent) => Outcome;

export function isRefusal(outcome: object): outcome is Refusal {
  return 'refused' in outcome;
}
