import { Line, mergeLevel, type Order, solveAxis } from './axis';
import { type Cell, cellKey, cellsBetween, ORIGIN, type Place, shifted, STEPS } from './grid';

/** Rooms that compass ways connect: one floor of a house, say. It is laid out alone and then placed whole. */
export interface Sheet {
  readonly cells: ReadonlyMap<Place, Cell>;
  /** The cells that its rooms and ways cover. */
  readonly covered: readonly Cell[];
}

type AxisName = 'x' | 'y';
type Orders = Readonly<Record<AxisName, readonly Order[]>>;

/** A room of the sheet that is being laid out. */
interface Spot extends Readonly<Record<AxisName, Line>> {
  readonly place: Place;
  readonly ways: Way[];
  cell: Cell;
}

interface Way {
  readonly from: Spot;
  readonly to: Spot;
  readonly step: Cell;
}

interface Floor {
  readonly first: Spot;
  readonly spots: readonly Spot[];
  readonly ways: readonly Way[];
}

/** Two rooms that share a cell, or of which one lies on a way of the other's. */
type Clash = readonly [Spot, Spot];

interface Attempt {
  readonly orders: Orders;
  readonly clashes: readonly Clash[];
  readonly cost: number;
}

const AXES = ['x', 'y'] as const;
const COST = { sharedCell: 100, roomOnWay: 30, crossing: 8, wrongWay: 40, step: 1 } as const;
// Rooms visited while trying repairs. A fixed allowance keeps large maps linear and still untangles small ones.
const REPAIR_ALLOWANCE = 6000;

function floorFrom(start: Place): Floor {
  const spots = new Map<Place, Spot>();
  const spotOf = (place: Place): Spot => {
    const spot = spots.get(place) ?? {
      place,
      ways: [],
      cell: ORIGIN,
      x: new Line(spots.size),
      y: new Line(spots.size),
    };
    spots.set(place, spot);
    return spot;
  };
  const [first, ways] = [spotOf(start), new Array<Way>()];
  for (const place of spots.keys()) {
    for (const { from, to, direction } of place.joins) {
      const step = STEPS[direction];
      if (!step || from === to) continue;
      const way = { from: spotOf(from), to: spotOf(to), step };
      if (from === place) for (const list of [ways, way.from.ways, way.to.ways]) list.push(way);
    }
  }
  return { first, spots: [...spots.values()], ways };
}

function guessByWalking({ first }: Floor): void {
  const reached = new Map([[first, ORIGIN]]);
  for (const [spot, cell] of reached) {
    for (const axis of AXES) spot[axis].guess = cell[axis];
    for (const { from, to, step } of spot.ways) {
      const other = from === spot ? to : from;
      if (!reached.has(other)) reached.set(other, shifted(cell, step, from === spot ? 1 : -1));
    }
  }
}

/** Merges the lines that the ways make level, and gives the orders that they ask of the rest. */
function alignOn(axis: AxisName, { ways }: Floor): Order[] {
  const level: Order[] = [];
  const orders: Order[] = [];
  for (const { from, to, step } of ways)
    (step[axis] === 0 ? level : orders).push(step[axis] < 0 ? [to[axis], from[axis]] : [from[axis], to[axis]]);
  mergeLevel(level, orders);
  return orders;
}

/** Gives each spot its cell under these orders. */
function arrange({ first, spots }: Floor, orders: Orders): void {
  for (const axis of AXES) solveAxis([...new Set(spots.map((spot) => spot[axis].shared()))], orders[axis]);
  for (const spot of spots)
    spot.cell = { x: spot.x.shared().place - first.x.place, y: spot.y.shared().place - first.y.place };
}

function attempt(floor: Floor, orders: Orders): Attempt {
  arrange(floor, orders);
  const clashes: Clash[] = [];
  const occupants = new Map<number, Spot>();
  for (const spot of floor.spots) {
    const other = occupants.get(cellKey(spot.cell));
    if (other) clashes.push([other, spot]);
    else occupants.set(cellKey(spot.cell), spot);
  }
  let cost = COST.sharedCell * clashes.length;
  const crossed = new Set<number>();
  for (const { from, to, step } of floor.ways) {
    const [a, b] = [from.cell, to.cell];
    cost += COST.step * (Math.abs(b.x - a.x) + Math.abs(b.y - a.y));
    if (Math.sign(b.x - a.x) !== step.x || Math.sign(b.y - a.y) !== step.y) cost += COST.wrongWay;
    for (const key of cellsBetween(a, b).map(cellKey)) {
      const occupant = occupants.get(key);
      if (occupant) {
        clashes.push([occupant, from], [occupant, to]);
        cost += COST.roomOnWay;
      } else if (crossed.has(key)) cost += COST.crossing;
      crossed.add(key);
    }
  }
  return { orders, clashes, cost };
}

/** The best of the four ways to part two rooms. */
function parted(floor: Floor, { orders }: Attempt, [a, b]: Clash): Attempt {
  const withOrder = (axis: AxisName, before: Spot, after: Spot): Attempt =>
    attempt(floor, { ...orders, [axis]: [...orders[axis], [before[axis], after[axis]]] });
  return AXES.flatMap((axis) => [withOrder(axis, a, b), withOrder(axis, b, a)]).reduce((best, tried) =>
    tried.cost < best.cost ? tried : best,
  );
}

/** Moves each room that still shares a cell to a free one nearby, or failing that below the map. */
function spread(spots: readonly Spot[]): void {
  const cells = spots.map(({ cell }) => cell);
  const taken = new Set(cells.map(cellKey));
  const claimed = new Set<number>();
  const floors = new Map<number, number>();
  for (const { x, y } of cells) floors.set(x, Math.max(floors.get(x) ?? y, y));
  const width = Math.ceil(Math.sqrt(cells.length));
  let overflow = 0;
  const free = (near: Cell): Cell => {
    for (let reach = 1; reach <= 3; reach++) {
      const cell = Object.values(STEPS)
        .map((step) => shifted(near, step, reach))
        .find((tried) => !taken.has(cellKey(tried)));
      if (cell) return cell;
    }
    const x = near.x + (overflow++ % width);
    let y = floors.get(x) ?? near.y;
    while (taken.has(cellKey({ x, y }))) y++;
    floors.set(x, y);
    return { x, y };
  };
  for (const spot of spots) {
    if (claimed.has(cellKey(spot.cell))) spot.cell = free(spot.cell);
    taken.add(cellKey(spot.cell));
    claimed.add(cellKey(spot.cell));
  }
}

/** A cell of its own for each room that compass ways connect with `start`, which is at the origin. */
export function laySheet(start: Place): Sheet {
  const floor = floorFrom(start);
  const { spots, ways } = floor;
  guessByWalking(floor);
  let best = attempt(floor, { x: alignOn('x', floor), y: alignOn('y', floor) });
  let next = 0;
  for (let spent = 0; spent < Math.min(REPAIR_ALLOWANCE, spots.length ** 2 * 8); spent += spots.length * 4) {
    const clash = best.clashes[next++];
    if (!clash) break;
    const tried = parted(floor, best, clash);
    if (tried.cost < best.cost) [best, next] = [tried, 0];
  }
  arrange(floor, best.orders);
  spread(spots);
  return {
    cells: new Map(spots.map(({ place, cell }) => [place, cell])),
    covered: [...spots.map(({ cell }) => cell), ...ways.flatMap(({ from, to }) => cellsBetween(from.cell, to.cell))],
  };
}
