import type { Direction } from '../../../language/words';

/** A column and a row. Rows grow southwards. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export const ORIGIN: Cell = { x: 0, y: 0 };

/** A room, as the layout sees it. */
export interface Place {
  /** Parts of the map that nothing joins are set together if they are of one group. */
  readonly group: string | undefined;
  /** Its joins, whichever end it is. */
  readonly joins: Join[];
  /** Its ties, whichever end it is. */
  readonly ties: Tie[];
  /** The layout fills this in. */
  cell: Cell;
}

export interface Join {
  readonly from: Place;
  readonly to: Place;
  readonly direction: Direction;
}

/** Keeps two rooms near each other, where no exit says how they stand. */
export interface Tie {
  readonly from: Place;
  readonly to: Place;
  /** The steps from the one to the other, best first. */
  readonly steps: readonly Cell[];
}

/** One step in each direction that a flat map can show. */
export const STEPS: Readonly<Partial<Record<Direction, Cell>>> = {
  north: { x: 0, y: -1 },
  northeast: { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  southeast: { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  southwest: { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  northwest: { x: -1, y: -1 },
};

const SPAN = 2 ** 22;

export function cellKey({ x, y }: Cell): number {
  return x * SPAN + y;
}

export function shifted(cell: Cell, by: Cell, times = 1): Cell {
  return { x: cell.x + by.x * times, y: cell.y + by.y * times };
}

// Looking no further than this along a way keeps the whole layout linear.
const LONGEST_TRACED = 12;

/** The cells that a straight line between two cells passes through. */
export function cellsBetween(a: Cell, b: Cell): Cell[] {
  const length = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  const cells: Cell[] = [];
  for (let step = 1; step < Math.min(length, LONGEST_TRACED); step++) {
    const share = step / length;
    cells.push({ x: Math.round(a.x + (b.x - a.x) * share), y: Math.round(a.y + (b.y - a.y) * share) });
  }
  return cells;
}

export interface Extent {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

const NOTHING: Extent = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

export function extentOf(cells: Iterable<Cell>, start: Extent = NOTHING): Extent {
  let { left, right, top, bottom } = start;
  for (const { x, y } of cells) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, right, top, bottom };
}
