import type { Revision } from '../service/context';
import type { NodeRef } from '../service/references';
import { toPlain } from '../service/resolving';
import type { Board, Card, Frame, Wire } from './board';

export type Json<T> = string & { readonly holds?: T };

/**
 * A board on its way to the page. Each item is its own JSON text, which is far quicker to pass between threads than an
 * object, and lets the page keep every item whose text it has already read.
 */
export interface SentBoard extends Pick<Board, 'subject' | 'isPinned' | 'focus' | 'owner'> {
  readonly cards: readonly Json<Card>[];
  readonly wires: readonly Json<Wire>[];
  readonly frames: readonly Json<Frame>[];
  /** The line that each item stands for, by its id. The page reads only those that the designer touches. */
  readonly lines: ReadonlyMap<string, Json<NodeRef>>;
}

const asJson = <T>(items: readonly T[]): Json<T>[] => items.map((item) => JSON.stringify(item));

export function sendBoard(story: Revision, board: Board): SentBoard {
  const { subject, isPinned, focus, owner, cards, wires, frames, nodes } = board;
  return {
    subject,
    isPinned,
    focus,
    owner,
    cards: asJson(cards),
    wires: asJson(wires),
    frames: asJson(frames),
    lines: new Map([...nodes].map(([id, node]) => [id, JSON.stringify(toPlain(story, node))])),
  };
}
