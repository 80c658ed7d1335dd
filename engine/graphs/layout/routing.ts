import { pairsOf } from '../pairs';
import { type Box, cornersOf, grown, holdsPoint, overlap, type Point } from '../world/layout/frames';

/** Wires that keep clear of cards, wherever the cards are. A layout library routes only what it has placed itself. */

/** Where a wire meets a card, and the way out from there. */
export interface End extends Point {
  readonly way: Point;
}

export interface Route {
  readonly path: string;
  /** Close enough together to stand for the path. */
  readonly points: readonly Point[];
}

const along = (from: Point, way: Point, distance: number): Point => ({
  x: from.x + way.x * distance,
  y: from.y + way.y * distance,
});
const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
const spelled = (...points: Point[]): string => points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join(' ');

/** Whether a straight line enters a box. Running along its edge does not count. */
export function crosses(a: Point, b: Point, { x, y, width, height }: Box): boolean {
  const isBeside = Math.max(a.x, b.x) < x || Math.min(a.x, b.x) > x + width;
  if (isBeside || Math.max(a.y, b.y) < y || Math.min(a.y, b.y) > y + height) return false;
  let [enters, leaves] = [0, 1];
  for (const [start, step, least, most] of [
    [a.x, b.x - a.x, x + 0.5, x + width - 0.5],
    [a.y, b.y - a.y, y + 0.5, y + height - 0.5],
  ] as const) {
    if (step === 0 && (start < least || start > most)) return false;
    if (step === 0) continue;
    const [one, other] = [(least - start) / step, (most - start) / step];
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  }
  return enters < leaves;
}

const SAMPLES = 24;

/** The plain curve between two ends. `bow` bends it to one side. */
export function curve(from: End, to: End, bow = 0): Route {
  const reach = Math.max(16, Math.abs((to.x - from.x) * from.way.x + (to.y - from.y) * from.way.y) / 2);
  const length = distance(from, to) || 1;
  const aside = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  const [b, c] = [along(along(from, from.way, reach), aside, bow), along(along(to, to.way, reach), aside, bow)];
  const points = Array.from({ length: SAMPLES + 1 }, (_, at) => {
    const share = at / SAMPLES;
    const middle = between(b, c, share);
    return between(
      between(between(from, b, share), middle, share),
      between(middle, between(c, to, share), share),
      share,
    );
  });
  return { path: `M${spelled(from)}C${spelled(b, c, to)}`, points };
}

interface Stop {
  readonly point: Point;
  readonly cost: number;
  readonly way: readonly Point[];
}

/** The shortest way round some boxes, from corner to corner. */
function wayRound(start: Point, goal: Point, boxes: readonly Box[]): readonly Point[] | undefined {
  const TURN_COST = 30;
  const corners = boxes.flatMap(cornersOf).filter((corner) => !boxes.some((box) => holdsPoint(grown(box, -1), corner)));
  const open = new Set<Stop>(
    [start, goal, ...corners].map((point) => ({ point, cost: point === start ? 0 : Infinity, way: [point] })),
  );
  for (;;) {
    let best: Stop | undefined;
    for (const stop of open)
      if (stop.cost + distance(stop.point, goal) < (best ? best.cost + distance(best.point, goal) : Infinity))
        best = stop;
    if (!best || best.point === goal) return best?.way;
    open.delete(best);
    const { point, cost, way } = best;
    for (const stop of open) {
      const through = cost + distance(point, stop.point) + TURN_COST;
      if (through < stop.cost && !boxes.some((box) => crosses(point, stop.point, box)))
        Object.assign(stop, { cost: through, way: [...way, stop.point] });
    }
  }
}

function rounded(corners: readonly Point[], radius: number): Route {
  const bends = corners.map((corner, at) => {
    const towards = (other = corner): Point =>
      between(corner, other, Math.min(0.5, radius / (distance(corner, other) || 1)));
    return { corner, from: towards(corners[at - 1]), to: towards(corners[at + 1]) };
  });
  const path = bends
    .map(({ corner, from, to }, at) => `${at > 0 ? 'L' : 'M'}${spelled(from)}Q${spelled(corner, to)}`)
    .join('');
  const points = pairsOf(corners).flatMap(([a, b]) => {
    const steps = Math.ceil(distance(a, b) / 20) || 1;
    return Array.from({ length: steps }, (_, at) => between(a, b, at / steps));
  });
  return { path, points: [...points, ...corners.slice(-1)] };
}

const hits = (points: readonly Point[], box: Box): boolean =>
  points.some((point, at) => crosses(points[at - 1] ?? point, point, box));

function extentOf(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** The `direct` route if it is clear, and otherwise one that goes round. `lane` is a small number that sets wires apart where they go round the same card. */
export function routeBetween(from: End, to: End, direct: Route, cards: readonly Box[], lane = 0): Route {
  const extent = grown(extentOf(direct.points), 4);
  const isOwn = (box: Box): boolean => [from, to].some((end) => holdsPoint(grown(box, 1), end));
  const blocks =
    (points: readonly Point[]) =>
    (box: Box): boolean =>
      hits(points, grown(box, isOwn(box) ? -1 : 3));
  const inTheWay = cards.filter((box) => overlap(box, extent) && blocks(direct.points)(box));
  if (inTheWay.length === 0) return direct;
  for (const margin of [12 + lane * 3, 6]) {
    const [start, goal] = [along(from, from.way, margin + 1), along(to, to.way, margin + 1)];
    // Only the cards that turn out to be in the way are gone round, which keeps the search small.
    const avoided = new Set([...inTheWay, ...cards.filter(isOwn)]);
    for (;;) {
      const way = wayRound(
        start,
        goal,
        [...avoided].map((box) => grown(box, margin)),
      );
      if (!way) break;
      const met = cards.filter((box) => !avoided.has(box) && hits(way, grown(box, margin)));
      if (met.length === 0) return rounded([from, ...way, to], margin * 1.6);
      for (const box of met) avoided.add(box);
    }
  }
  return direct;
}

const ASIDE: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
];

/** The point nearest the middle of a route, on it if can be, where a label covers nothing. */
export function labelPlace({ points }: Route, width: number, height: number, taken: readonly Box[]): Box {
  const middle = (points.length - 1) >> 1;
  const nearestFirst = points.map((point, at) => points[middle + (at % 2 ? (at + 1) / 2 : -at / 2)] ?? point);
  const boxAt = ({ x, y }: Point): Box => ({
    x: Math.round(x - width / 2),
    y: Math.round(y - height / 2),
    width,
    height,
  });
  const isFree = (point: Point): boolean => {
    const box = boxAt(point);
    return !taken.some((other) => overlap(box, other));
  };
  let found = nearestFirst.find(isFree);
  for (let off = 12; !found && off <= 400; off += 12)
    found = nearestFirst
      .slice(0, 5)
      .flatMap((point) => ASIDE.map((way) => along(point, way, off)))
      .find(isFree);
  return boxAt(found ?? nearestFirst[0] ?? { x: 0, y: 0 });
}
