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
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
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

/** Whether a point is on a frame's ground, by counting the upright sides to its left. */
export function frameHolds({ outline }: Frame, { x, y }: Point): boolean {
  const sides = outline.flatMap((loop) =>
    loop.filter((from, index) => from.x < x && from.y <= y !== loop[(index + 1) % loop.length]!.y <= y),
  );
  return sides.length % 2 === 1;
}

/** The corners round a set of grid cells, each given as `column,row`. */
function trace(filled: ReadonlySet<string>, xs: readonly number[], ys: readonly number[]): Point[][] {
  const onward = new Map<string, string[]>();
  const side = (from: string, to: string): void => void onward.set(from, [...(onward.get(from) ?? []), to]);
  const parse = (key: string): [number, number] => key.split(',').map(Number) as [number, number];
  for (const [c, r] of [...filled].map(parse)) {
    if (!filled.has(`${c},${r - 1}`)) side(`${c},${r}`, `${c + 1},${r}`);
    if (!filled.has(`${c + 1},${r}`)) side(`${c + 1},${r}`, `${c + 1},${r + 1}`);
    if (!filled.has(`${c},${r + 1}`)) side(`${c + 1},${r + 1}`, `${c},${r + 1}`);
    if (!filled.has(`${c - 1},${r}`)) side(`${c},${r + 1}`, `${c},${r}`);
  }
  const loops: Point[][] = [];
  for (const [first, ways] of onward) {
    while (ways.length > 0) {
      const loop: Point[] = [];
      let at = first;
      do {
        const [c, r] = parse(at);
        loop.push({ x: xs[c]!, y: ys[r]! });
        at = onward.get(at)!.pop()!;
      } while (at !== first);
      const turns = (index: number): boolean => {
        const [before, after] = [loop.at(index - 1)!, loop[(index + 1) % loop.length]!];
        return before.x !== after.x && before.y !== after.y;
      };
      loops.push(loop.filter((_, index) => turns(index)));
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
  const isGround = (c: number, r: number): boolean => {
    if (c < 0 || r < 0 || c >= xs.length - 1 || r >= ys.length - 1) return false;
    const middle = { x: (xs[c]! + xs[c + 1]!) / 2, y: (ys[r]! + ys[r + 1]!) / 2 };
    return !cuts.some((box) => holdsPoint(box, middle)) || keeps.some((box) => holdsPoint(box, middle));
  };

  // Spreading from the members leaves out scraps of ground that the cuts have parted from them.
  const filled = new Set<string>();
  const queue = members.map(
    ({ x, y }) => [xs.findLastIndex((at) => at <= x), ys.findLastIndex((at) => at <= y)] as const,
  );
  for (const [c, r] of queue) {
    if (filled.has(`${c},${r}`) || !isGround(c, r)) continue;
    filled.add(`${c},${r}`);
    queue.push([c + 1, r], [c - 1, r], [c, r + 1], [c, r - 1]);
  }
  return { ...bounds, outline: trace(filled, xs, ys) };
}
