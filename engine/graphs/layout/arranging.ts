import type { ElkNode } from 'elkjs/lib/elk-api';
import { type Board, UNDER, type Wire } from '../board';
import { type Box, boundsOf, grown, type Point } from '../world/layout/frames';
import { elkGraph } from './elk-graph';
import { FRAME_SIDE, FRAME_TOP, makeRoom } from './room';
import type { PlacedCard } from './wiring';

// Elk lays out each group of cards. After an edit, cards keep their places where they can.

export type Places = ReadonlyMap<string, Point>;

/** Where the cards are, and what each group was like when they were put there. */
export interface Arrangement {
  readonly places: Places;
  readonly shapes: ReadonlyMap<string, string>;
}

export interface Layout {
  readonly cards: readonly PlacedCard[];
  readonly wires: readonly Wire[];
  readonly groups: Exclude<Board['layout'], 'given'>;
  /** The groups that need room for a frame. */
  readonly framed: ReadonlySet<string>;
}

export type Elk = (graph: ElkNode) => Promise<ElkNode>;

export const UNARRANGED: Arrangement = { places: new Map(), shapes: new Map() };
const GROUP_GAP = 56;
const [LEAST_WIRE, LONGEST_PUSHED_WIRE] = [40, 120];

const topFirst = (a: Point, b: Point): number => a.y - b.y || a.x - b.x;

/** Whether a new card had to go below an old one that elk has under it, so that two wires from one card would cross. */
function crossesSibling(
  cards: readonly PlacedCard[],
  wires: readonly Wire[],
  fresh: Places,
  known: ReadonlySet<string>,
): boolean {
  const now = new Map(cards.map((card) => [card.id, card]));
  const isAbove = (places: Places, one: string, other: string): boolean =>
    (places.get(one)?.y ?? 0) < (places.get(other)?.y ?? 0);
  return wires.some(
    (added) =>
      !known.has(added.to) &&
      wires.some(
        ({ from, fromRow, to }) =>
          from === added.from &&
          fromRow !== added.fromRow &&
          isAbove(fresh, added.to, to) &&
          isAbove(now, to, added.to),
      ),
  );
}

/**
 * Old cards where they were, and each new one as far from its neighbour as elk has it. A card that must now come after
 * another moves right, with what follows it. Nothing if two wires from one card would cross.
 */
function keepingPlaces(
  cards: readonly PlacedCard[],
  wires: readonly Wire[],
  fresh: Places,
  old: Places,
): PlacedCard[] | undefined {
  const places = new Map(cards.flatMap(({ id }) => [old.get(id) ?? []].flat().map((point) => [id, point] as const)));
  const known = new Set(places.keys());
  if (known.size === 0) return undefined;
  const left = [...places.values()].reduce((least, { x }) => Math.min(least, x), Infinity);
  const freshAt = (id: string): Point => fresh.get(id) ?? { x: 0, y: 0 };
  const putBeside = (id: string, other: string): void => {
    const at = places.get(other);
    if (at && !places.has(id))
      places.set(id, { x: at.x + freshAt(id).x - freshAt(other).x, y: at.y + freshAt(id).y - freshAt(other).y });
  };
  for (const { id } of cards) {
    for (let size = 0; size < places.size;) {
      size = places.size;
      for (const { from, to } of wires) putBeside(to, from);
      if (size === places.size) for (const { from, to } of wires) putBeside(from, to);
    }
    if (places.has(id)) continue;
    putBeside(id, [...known][0] ?? id);
    // A card that is wired to no old one must not stand out on the left, where a view opens.
    const loose = places.get(id);
    if (loose) places.set(id, { ...loose, x: Math.max(loose.x, left) });
  }
  const placed = new Map(cards.map((card) => [card.id, { ...card, ...places.get(card.id) }]));
  const pushed = new Set<string>();
  for (const wire of wires.toSorted((a, b) => freshAt(a.from).x - freshAt(b.from).x)) {
    const [from, to] = [placed.get(wire.from), placed.get(wire.to)];
    if (!from || !to || freshAt(from.id).x >= freshAt(to.id).x || from.x + from.width + LEAST_WIRE <= to.x) continue;
    const gap = Math.min(freshAt(to.id).x - freshAt(from.id).x - from.width, LONGEST_PUSHED_WIRE);
    placed.set(to.id, { ...to, x: from.x + from.width + Math.max(gap, LEAST_WIRE) });
    pushed.add(to.id);
  }
  const isStill = ({ id }: PlacedCard): number => Number(known.has(id) && !pushed.has(id));
  const apart = makeRoom([...placed.values()].sort((a, b) => isStill(b) - isStill(a) || topFirst(a, b)));
  return crossesSibling(apart, wires, fresh, known) ? undefined : apart;
}

interface Group extends Box {
  readonly cards: readonly PlacedCard[];
  /** Its top left corner, as its cards have it. */
  readonly corner: Point;
  readonly isNew: boolean;
}

async function arrangeGroup(
  cards: readonly PlacedCard[],
  wires: readonly Wire[],
  isSameShape: boolean,
  old: Places,
  elk: Elk,
  isRow: boolean,
): Promise<PlacedCard[]> {
  const known = cards.filter(({ id }) => old.has(id)).map((card) => ({ ...card, ...old.get(card.id) }));
  if (isSameShape) return makeRoom(known.sort(topFirst));
  const { children = [] } = cards.length > 1 ? await elk(elkGraph(cards, wires, isRow)) : {};
  const fresh = new Map(
    children.map(({ id, x = 0, y = 0 }) => [cards[Number(id)]?.id ?? id, { x: Math.round(x), y: Math.round(y) }]),
  );
  const kept = keepingPlaces(cards, wires, fresh, old);
  if (kept) return kept;
  // Laid out afresh, a group still begins where it did.
  const [first] = known;
  const start = (first && fresh.get(first.id)) ?? { x: 0, y: 0 };
  const by = first ? { x: first.x - start.x, y: first.y - start.y } : { x: 0, y: 0 };
  return cards.map((card) => ({
    ...card,
    x: (fresh.get(card.id)?.x ?? 0) + by.x,
    y: (fresh.get(card.id)?.y ?? 0) + by.y,
  }));
}

/** A new group goes under the one before it. Packed, they go on in another column once one is tall enough. */
function placeGroups(groups: readonly Group[], isPacked: boolean): Group[] {
  const area = groups.reduce((sum, { width, height }) => sum + (width + GROUP_GAP) * (height + GROUP_GAP), 0);
  const tallest = isPacked && groups.every(({ isNew }) => isNew) ? Math.max(900, Math.sqrt(area)) : Infinity;
  let [next, right] = [{ x: 0, y: 0 }, 0];
  const wanted = groups.map((group) => {
    if (next.y > tallest) next = { x: right + GROUP_GAP * 1.5, y: 0 };
    const placed = group.isNew ? { ...group, ...next } : group;
    next = {
      x: group.isNew || isPacked ? placed.x : 0,
      y: placed.y + placed.height + (isPacked ? GROUP_GAP / 2 : GROUP_GAP),
    };
    right = Math.max(right, placed.x + placed.width);
    return placed;
  });
  // Packed groups have no order to keep, so it is the new one that looks for room.
  return makeRoom(isPacked ? wanted.toSorted((a, b) => Number(a.isNew) - Number(b.isNew)) : wanted);
}

/** Each group stands to the right of the one before it. */
function placeInRow(groups: readonly Group[]): Group[] {
  let left = -Infinity;
  return groups.map((group) => {
    const x = group.isNew && left > -Infinity ? left : Math.max(group.x, left);
    left = x + group.width + GROUP_GAP;
    return { ...group, x, y: group.isNew ? (groups[0]?.y ?? 0) : group.y };
  });
}

function placeInRows(groups: readonly Group[]): Group[] {
  const isUnder = ({ cards }: Group): boolean | undefined => cards[0]?.group?.startsWith(UNDER);
  const [upper, lower] = [placeInRow(groups.filter((group) => !isUnder(group))), placeInRow(groups.filter(isUnder))];
  if (upper.length === 0 || lower.length === 0) return [...upper, ...lower];
  const [above, below] = [boundsOf(upper), boundsOf(lower)];
  const top = above.y + above.height + GROUP_GAP;
  return [...upper, ...lower.map((group) => ({ ...group, y: group.y + Math.max(0, top - below.y) }))];
}

/** A large board has hundreds of small groups, and few shapes among them. */
function oncePerShape(elk: Elk): Elk {
  const known = new Map<string, Promise<ElkNode>>();
  return (graph) => {
    const shape = JSON.stringify(graph);
    const laid = known.get(shape) ?? elk(graph);
    known.set(shape, laid);
    return laid;
  };
}

export async function arrange(
  { cards, wires, groups: manner, framed }: Layout,
  previous: Arrangement,
  elk: Elk,
): Promise<Arrangement> {
  const members = new Map<string, { cards: PlacedCard[]; wires: Wire[] }>();
  const groupOf = new Map(cards.map(({ id, group = '' }) => [id, group]));
  for (const card of cards) {
    const own = members.get(card.group ?? '') ?? { cards: [], wires: [] };
    members.set(card.group ?? '', own);
    own.cards.push(card);
  }
  for (const wire of wires)
    if (groupOf.get(wire.from) === groupOf.get(wire.to)) members.get(groupOf.get(wire.from) ?? '')?.wires.push(wire);
  const shapes = new Map(
    [...members].map(([name, own]) => [
      name,
      JSON.stringify([own.cards.map(({ id }) => id), own.wires.map(({ from, to }) => [from, to])]),
    ]),
  );
  const layOut = oncePerShape(elk);
  const groups = await Promise.all(
    [...members].map(async ([name, own]): Promise<Group> => {
      const laid = await arrangeGroup(
        own.cards,
        own.wires,
        shapes.get(name) === previous.shapes.get(name),
        previous.places,
        layOut,
        manner === 'row',
      );
      const box = framed.has(name) ? grown(boundsOf(laid), FRAME_SIDE, FRAME_TOP) : boundsOf(laid);
      return { ...box, corner: box, cards: laid, isNew: !own.cards.some(({ id }) => previous.places.has(id)) };
    }),
  );
  const placed = manner === 'row' ? placeInRows(groups) : placeGroups(groups, manner === 'packed');
  const places = placed.flatMap(({ x, y, corner, cards: own }) =>
    own.map((card) => [card.id, { x: card.x + x - corner.x, y: card.y + y - corner.y }] as const),
  );
  return { places: new Map(places), shapes };
}
