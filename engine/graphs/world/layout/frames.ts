import { pairsAround, pairsOf } from '../../pairs';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The ground that a region covers: its bounds, and the corners of each piece of its outline. */
export interface Frame extends Box {
  readonly outline: readonly (readonly Point[])[];
}

// Past this a region is so mixed up with others that a plain box says as much.
const MOST_CUTS = 48;

export function boundsOf(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return boxes.length > 0
    ? { x: left, y: top, width: right - left, height: bottom - top }
    : { x: 0, y: 0, width: 0, height: 0 };
}

export function grown({ x, y, width, height }: Box, side: number, top: number = side): Box {
  return { x: x - side, y: y - top, width: width + 2 * side, height: height + side + top };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function holdsPoint(box: Box, { x, y }: Point): boolean {
  return box.x <= x && x < box.x + box.width && box.y <= y && y < box.y + box.height;
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function frameOf(box: Box): Frame {
  return { ...box, outline: [cornersOf(box)] };
}

/** Whether a point is on a frame's ground, by counting the upright sides to its left. */
export function frameHolds({ outline }: Frame, { x, y }: Point): boolean {
  const sides = outline.flatMap(pairsAround).filter(([from, to]) => from.x < x && from.y <= y !== to.y <= y);
  return sides.length % 2 === 1;
}

/** A cell of the grid that the edges of some boxes make. */
interface Tile {
  readonly column: number;
  readonly row: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

interface Side {
  readonly from: Point;
  readonly to: Point;
}

const keyOf = (across: number, down: number): string => `${across},${down}`;
const isUpright = ({ from, to }: Side): boolean => from.x === to.x;

/** The sides that have no tile beyond them, clockwise, by the corner that each starts from. */
function outerSides(tiles: ReadonlyMap<string, Tile>): Map<string, Side[]> {
  const sides = new Map<string, Side[]>();
  for (const { column, row, left, right, top, bottom } of tiles.values()) {
    const add = (across: number, down: number, from: Point, to: Point): void => {
      const key = keyOf(from.x, from.y);
      if (!tiles.has(keyOf(column + across, row + down))) sides.set(key, [...(sides.get(key) ?? []), { from, to }]);
    };
    add(0, -1, { x: left, y: top }, { x: right, y: top });
    add(1, 0, { x: right, y: top }, { x: right, y: bottom });
    add(0, 1, { x: right, y: bottom }, { x: left, y: bottom });
    add(-1, 0, { x: left, y: bottom }, { x: left, y: top });
  }
  return sides;
}

/** The corners round some tiles, as one loop for each piece and each hole. */
function trace(tiles: ReadonlyMap<string, Tile>): Point[][] {
  const sides = outerSides(tiles);
  const loops: Point[][] = [];
  for (const [start, leaving] of sides) {
    while (leaving.length > 0) {
      const loop: Side[] = [];
      for (let side = leaving.pop(); side;) {
        loop.push(side);
        const reached = keyOf(side.to.x, side.to.y);
        side = reached === start ? undefined : sides.get(reached)?.pop();
      }
      const turns = pairsOf([...loop.slice(-1), ...loop]).filter(([a, b]) => isUpright(a) !== isUpright(b));
      loops.push(turns.map(([, { from }]) => from));
    }
  }
  return loops;
}

/** The box round some members, less whatever of it belongs to strangers. Members always keep their own ground. */
export function frameAround(members: readonly Box[], strangers: readonly Box[]): Frame {
  const bounds = boundsOf(members);
  const near = strangers.filter((box) => overlap(box, bounds));
  const cuts = near.length > MOST_CUTS ? [] : near;
  const keeps = members.filter((box) => cuts.some((cut) => overlap(cut, box)));
  const lines = (start: 'x' | 'y', size: 'width' | 'height'): number[] => {
    const all = [bounds, ...cuts, ...keeps].flatMap((box) => [box[start], box[start] + box[size]]);
    return [...new Set(all)]
      .filter((at) => at >= bounds[start] && at <= bounds[start] + bounds[size])
      .sort((a, b) => a - b);
  };
  const [xs, ys] = [lines('x', 'width'), lines('y', 'height')];
  const [columns, rows] = [pairsOf(xs), pairsOf(ys)];
  const groundAt = (column: number, row: number): Tile | undefined => {
    const [across, down] = [columns[column], rows[row]];
    if (!across || !down) return undefined;
    const [[left, right], [top, bottom]] = [across, down];
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const isGround = !cuts.some((box) => holdsPoint(box, middle)) || keeps.some((box) => holdsPoint(box, middle));
    return isGround ? { column, row, left, right, top, bottom } : undefined;
  };

  // Spreading from the members leaves out scraps of ground that the cuts have parted from them.
  const tiles = new Map<string, Tile>();
  const queue = members.map(
    ({ x, y }) => [xs.findLastIndex((at) => at <= x), ys.findLastIndex((at) => at <= y)] as const,
  );
  for (const [column, row] of queue) {
    const tile = tiles.has(keyOf(column, row)) ? undefined : groundAt(column, row);
    if (!tile) continue;
    tiles.set(keyOf(column, row), tile);
    queue.push([column + 1, row], [column - 1, row], [column, row + 1], [column, row - 1]);
  }
  return { ...bounds, outline: trace(tiles) };
}
