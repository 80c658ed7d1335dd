import { type Axis, linesOf, type Order, solveAxis } from './axis';
import { type Cell, cellKey, cellsBetween, type Join, joinsByRoom, shifted, STEPS } from './grid';

interface Attempt {
  readonly axes: Readonly<Record<'x' | 'y', Axis>>;
  readonly cells: readonly Cell[];
  /** Pairs of rooms that share a cell, or of which one lies on a way of the other's. */
  readonly clashes: readonly Order[];
  readonly cost: number;
}

const COST = { sharedCell: 100, roomOnWay: 30, crossing: 8, wrongWay: 40, step: 1 } as const;
// Rooms visited while trying repairs. A fixed allowance keeps large maps linear and still untangles small ones.
const REPAIR_ALLOWANCE = 6000;

function walkOut(count: number, joins: readonly Join[]): Cell[] {
  const byRoom = joinsByRoom(count, joins);
  const cells: Cell[] = [{ x: 0, y: 0 }];
  const queue = [0];
  for (const room of queue) {
    for (const { from, to, direction } of byRoom[room]!) {
      const other = from === room ? to : from;
      if (cells[other]) continue;
      cells[other] = shifted(cells[room]!, STEPS[direction]!, from === room ? 1 : -1);
      queue.push(other);
    }
  }
  return cells;
}

function axisOf(name: 'x' | 'y', guess: readonly Cell[], joins: readonly Join[]): Axis {
  const level: Order[] = [];
  const orders: Order[] = [];
  for (const { from, to, direction } of joins) {
    const step = STEPS[direction]![name];
    (step === 0 ? level : orders).push(step < 0 ? [to, from] : [from, to]);
  }
  return { guess: guess.map((cell) => cell[name]), line: linesOf(guess.length, level, orders), orders };
}

function attempt(axes: Attempt['axes'], joins: readonly Join[]): Attempt {
  const rows = solveAxis(axes.y);
  const cells = solveAxis(axes.x).map((x, room) => ({ x, y: rows[room]! }));
  const clashes: Order[] = [];
  const occupant = new Map<number, number>();
  let cost = 0;
  cells.forEach((cell, room) => {
    const other = occupant.get(cellKey(cell));
    if (other === undefined) return void occupant.set(cellKey(cell), room);
    clashes.push([other, room]);
    cost += COST.sharedCell;
  });
  const crossed = new Set<number>();
  for (const { from, to, direction } of joins) {
    const [a, b, step] = [cells[from]!, cells[to]!, STEPS[direction]!];
    cost += COST.step * (Math.abs(b.x - a.x) + Math.abs(b.y - a.y));
    if (Math.sign(b.x - a.x) !== step.x || Math.sign(b.y - a.y) !== step.y) cost += COST.wrongWay;
    for (const key of cellsBetween(a, b).map(cellKey)) {
      const room = occupant.get(key);
      if (room !== undefined) clashes.push([room, from], [room, to]);
      if (room !== undefined) cost += COST.roomOnWay;
      else if (crossed.has(key)) cost += COST.crossing;
      crossed.add(key);
    }
  }
  return { axes, cells, clashes, cost };
}

/** The best of the four ways to part two rooms. */
function parted({ axes }: Attempt, [a, b]: Order, joins: readonly Join[]): Attempt {
  const orders: Order[] = [
    [a, b],
    [b, a],
  ];
  return (['x', 'y'] as const)
    .flatMap((name) =>
      orders.map((order) => ({ ...axes, [name]: { ...axes[name], orders: [...axes[name].orders, order] } })),
    )
    .map((tried) => attempt(tried, joins))
    .reduce((best, tried) => (tried.cost < best.cost ? tried : best));
}

/** Moves each room that still shares a cell to a free one nearby, or failing that below the map. */
function spread(cells: readonly Cell[]): Cell[] {
  const taken = new Set(cells.map(cellKey));
  const kept = new Set<number>();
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
  return cells.map((wanted) => {
    const cell = kept.has(cellKey(wanted)) ? free(wanted) : wanted;
    taken.add(cellKey(cell));
    kept.add(cellKey(cell));
    return cell;
  });
}

/** A cell of its own for each of some rooms that compass ways connect, with the first room at the origin. */
export function laySheet(count: number, joins: readonly Join[]): Cell[] {
  const guess = walkOut(count, joins);
  let best = attempt({ x: axisOf('x', guess, joins), y: axisOf('y', guess, joins) }, joins);
  let next = 0;
  for (let spent = 0; spent < Math.min(REPAIR_ALLOWANCE, count * count * 8); spent += count * 4) {
    const clash = best.clashes[next++];
    if (!clash) break;
    const tried = parted(best, clash, joins);
    if (tried.cost < best.cost) [best, next] = [tried, 0];
  }
  return spread(best.cells);
}
