import { type Card, type CardRow, rowHeight, TITLE_HEIGHT, type Wire } from '../board';
import { bucketOf } from '../buckets';
import type { Box, Point } from '../world/layout/frames';
import { curve, type End, labelPlace, type Route, routeBetween } from './routing';

/** Where wires meet their cards, and where their labels go. */

/** A card where it stands, with how far down each row's middle is if it has been measured. */
export interface PlacedCard extends Card {
  readonly rowMiddles?: Readonly<Record<string, number>>;
}

const TITLE_MIDDLE = TITLE_HEIGHT / 2 + 1;

export function portHeight({ rows, width, rowMiddles }: PlacedCard, row: CardRow['id'] | undefined): number {
  if (row === undefined) return TITLE_MIDDLE;
  const measured = rowMiddles?.[row];
  if (measured !== undefined) return measured;
  let top = TITLE_HEIGHT + 1;
  for (const one of rows) {
    if (one.id === row) return top + rowHeight(one, width) / 2;
    top += rowHeight(one, width);
  }
  return TITLE_MIDDLE;
}

/** A point of the compass on a card. East and west are at the height of its name, so that rooms in a row join level. */
export function compassPoint({ x, y, width, height }: Box, { x: across, y: down }: Point): End {
  const heights = [0, TITLE_MIDDLE, height];
  return { x: x + (width * (across + 1)) / 2, y: y + (heights[down + 1] ?? 0), way: { x: across, y: down } };
}

/** The side or corner of a card that faces another. */
export function facing(card: Box, other: Box): Point {
  const beyond = (start: number, size: number, from: number, length: number): number =>
    Number(from >= start + size) - Number(from + length <= start);
  const way = {
    x: beyond(card.x, card.width, other.x, other.width),
    y: beyond(card.y, card.height, other.y, other.height),
  };
  return way.x === 0 && way.y === 0 ? { x: 1, y: 0 } : way;
}

/** How far a patrol keeps from the exit that it follows. */
const [LANE, BOW] = [66, 40];

function endsOf({ path, fromRow, toRow }: Wire, from: PlacedCard, to: PlacedCard): [End, End] {
  const way = facing(from, to);
  if (path === 'bowed' && way.x === 0) {
    const aside = (end: End): End => ({ ...end, x: end.x + way.y * LANE });
    return [aside(compassPoint(from, way)), aside(compassPoint(to, facing(to, from)))];
  }
  if (path !== 'flow') return [compassPoint(from, facing(from, to)), compassPoint(to, facing(to, from))];
  return [
    { x: from.x + from.width, y: from.y + portHeight(from, fromRow), way: { x: 1, y: 0 } },
    { x: to.x, y: to.y + portHeight(to, toRow), way: { x: -1, y: 0 } },
  ];
}

/** A way across a corner is drawn straight. */
const straightened = (end: End): End =>
  end.way.x && end.way.y ? { ...end, way: { x: end.way.x / 4, y: end.way.y / 4 } } : end;

/** With no regard for other cards, as while one is dragged. */
export function plainRoute(wire: Wire, from: PlacedCard, to: PlacedCard): Route {
  const [start, end] = endsOf(wire, from, to);
  return curve(straightened(start), straightened(end), wire.path === 'bowed' && start.way.x !== 0 ? BOW : 0);
}

export interface Course {
  readonly path: string;
  /** An arrowhead at its end. */
  readonly head: string;
  readonly label?: Box & { readonly isWrapped: boolean };
}

const LABEL_WIDTH = 94;

export function courseAlong({ path, points }: Route, label: string | undefined, taken: readonly Box[] = []): Course {
  const [before = { x: 0, y: 0 }, tip = before] = points.slice(-2);
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const wing = (turn: number): string =>
    `${Math.round(tip.x - 12 * Math.cos(angle + turn))} ${Math.round(tip.y - 12 * Math.sin(angle + turn))}`;
  const head = `M${Math.round(tip.x)} ${Math.round(tip.y)}L${wing(0.4)}L${wing(-0.4)}Z`;
  if (!label) return { path, head };
  const length = Math.ceil(label.length * 6.3) + 18;
  const isWrapped = length > LABEL_WIDTH;
  const place = labelPlace({ path, points }, Math.min(LABEL_WIDTH, length), isWrapped ? 36 : 21, taken);
  return { path, head, label: { ...place, isWrapped } };
}

/** The course of each wire, by its id. No wire passes behind one of the cards, and no label covers one or another label. */
export function coursesOf(wires: readonly Wire[], cards: ReadonlyMap<string, PlacedCard>): Map<string, Course> {
  const boxes = [...cards.values()];
  const taken: Box[] = [...boxes];
  const courses = new Map<string, Course>();
  for (const wire of wires) {
    const [from, to] = [cards.get(wire.from), cards.get(wire.to)];
    if (!from || !to) continue;
    const [start, end] = endsOf(wire, from, to);
    const plain = plainRoute(wire, from, to);
    const route = routeBetween(start, end, plain, boxes, bucketOf(wire.fromRow ?? wire.from) % 4);
    const course = courseAlong(route, wire.label, taken);
    if (course.label) taken.push(course.label);
    courses.set(wire.id, course);
  }
  return courses;
}
