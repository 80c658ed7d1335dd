import type { Revision } from '../service/context';
import type { NodeRef } from '../service/references';
import { toPlain } from '../service/resolving';
import type { Board, Card, Frame, Wire } from './board';
import { bucketOf, BUCKETS } from './buckets';

export type Json<T> = string & { readonly holds?: T };
/** A line of JSON for each item. */
export type JsonLines<T> = string & { readonly lists?: T };

/**
 * A board on its way to the page. A few long texts are far quicker to pass between threads than many objects, and the
 * page keeps every item whose line it has already read.
 */
export interface SentBoard extends Pick<
  Board,
  'subject' | 'layout' | 'groupLabels' | 'isTraced' | 'opensOn' | 'owner'
> {
  readonly cards: JsonLines<Card>;
  readonly wires: JsonLines<Wire>;
  readonly frames: JsonLines<Frame>;
  /** The line that each item stands for, in the bucket for its id. The page reads a bucket only once it needs one. */
  readonly lines: readonly Json<[id: string, line: NodeRef][]>[];
}

const asJson = <T>(items: readonly T[]): JsonLines<T> => items.map((item) => JSON.stringify(item)).join('\n');

export function sendBoard(story: Revision, board: Board): SentBoard {
  const { subject, layout, groupLabels, isTraced, opensOn, owner, cards, wires, frames, nodes, targets } = board;
  const buckets = Array.from({ length: BUCKETS }, (): unknown[] => []);
  for (const entry of toPlain(story, [...nodes, ...targets])) buckets[bucketOf(entry[0])]?.push(entry);
  return {
    subject,
    layout,
    groupLabels,
    isTraced,
    opensOn,
    owner,
    cards: asJson(cards),
    wires: asJson(wires),
    frames: asJson(frames),
    lines: buckets.map((bucket) => JSON.stringify(bucket)),
  };
}
