import { useDocument } from './document';
import { record } from './history';
import { entryOf, type Point, type Positions } from './side-data';

const NONE: Positions = {};

/** The nodes that the author has moved in a view. */
export function usePositions(view: string): Positions {
  return useDocument((state) => entryOf(state.side.layout, view) ?? NONE);
}

export function positionsOf(view: string): Positions {
  return entryOf(useDocument.getState().side.layout, view) ?? NONE;
}

/** An undefined point hands the node back to automatic layout. */
export function moveNodes(
  view: string,
  moves: Iterable<readonly [key: string, point: Point | undefined]>,
  { label = 'Move', merge }: { label?: string; merge?: string } = {},
): void {
  const points = new Map(moves);
  if (points.size > 0) record({ kind: 'layout', view, points }, { label, merge });
}

export function resetPositions(view: string, label = 'Tidy'): void {
  moveNodes(
    view,
    Object.keys(positionsOf(view)).map((key) => [key, undefined]),
    { label },
  );
}
