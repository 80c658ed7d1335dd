import type { Wire } from './board';
import type { Box, Point } from './world/layout/frames';

export interface WirePath {
  readonly path: string;
  readonly middle: Point;
  /** An arrowhead at its end. */
  readonly head: string;
}

const TITLE_MIDDLE = 19;

/** Rooms side by side are joined at the height of their names, however tall each is. */
function anchorOf(box: Box, other: Box): Point {
  const isBeside = Math.abs(box.y - other.y) < 24;
  return { x: box.x + box.width / 2, y: box.y + (isBeside ? TITLE_MIDDLE : box.height / 2) };
}

/** Where the line from a point inside a box towards another point leaves it. */
function leaving(box: Box, from: Point, towards: Point): Point {
  const [dx, dy] = [towards.x - from.x, towards.y - from.y];
  const share = Math.min(
    dx === 0 ? 1 : ((dx > 0 ? box.x + box.width : box.x) - from.x) / dx,
    dy === 0 ? 1 : ((dy > 0 ? box.y + box.height : box.y) - from.y) / dy,
    1,
  );
  return { x: from.x + dx * share, y: from.y + dy * share };
}

function curveOf(kind: Wire['path'], from: Box, to: Box): [Point, Point, Point, Point] {
  if (kind === 'flow') {
    const [start, end] = [
      { x: from.x + from.width, y: from.y + TITLE_MIDDLE },
      { x: to.x, y: to.y + TITLE_MIDDLE },
    ];
    const reach = Math.max(20, Math.abs(end.x - start.x) / 2);
    return [start, { ...start, x: start.x + reach }, { ...end, x: end.x - reach }, end];
  }
  if (kind === 'drop') {
    const [start, end] = [
      { x: from.x + from.width / 2, y: from.y + from.height },
      { x: to.x + to.width / 2, y: to.y },
    ];
    return [start, { ...start, y: end.y }, { ...end, y: Math.max(start.y, end.y - 40) }, end];
  }
  const [a, b] = [anchorOf(from, to), anchorOf(to, from)];
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const bow = kind === 'bowed' ? 70 + length / 6 : 0;
  const control = {
    x: (a.x + b.x) / 2 + ((b.y - a.y) / length) * bow,
    y: (a.y + b.y) / 2 - ((b.x - a.x) / length) * bow,
  };
  const [start, end] = bow
    ? [leaving(from, a, control), leaving(to, b, control)]
    : [leaving(from, a, b), leaving(to, b, a)];
  const pull = (point: Point): Point =>
    bow
      ? { x: (point.x + 2 * control.x) / 3, y: (point.y + 2 * control.y) / 3 }
      : { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  return [start, pull(start), pull(end), end];
}

export function wirePath(kind: Wire['path'], from: Box, to: Box): WirePath {
  const [a, b, c, d] = curveOf(kind, from, to);
  const angle = Math.atan2(d.y - c.y, d.x - c.x);
  const wing = (turn: number): string => `${d.x - 9 * Math.cos(angle + turn)} ${d.y - 9 * Math.sin(angle + turn)}`;
  return {
    path: `M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${d.x} ${d.y}`,
    middle: { x: (a.x + 3 * b.x + 3 * c.x + d.x) / 8, y: (a.y + 3 * b.y + 3 * c.y + d.y) / 8 },
    head: `M${d.x} ${d.y}L${wing(0.42)}L${wing(-0.42)}Z`,
  };
}
