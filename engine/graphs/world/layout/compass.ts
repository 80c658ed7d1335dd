import { type Direction, OPPOSITES } from '../../../language/words';
import {
  type Cell,
  cellKey,
  cellsBetween,
  type Extent,
  extentOf,
  type Join,
  joinsByRoom,
  shifted,
  STEPS,
} from './grid';
import { laySheet } from './sheet';

/** Rooms that compass ways connect: one floor of a house, say. It is laid out alone and then placed whole. */
interface Sheet {
  readonly rooms: readonly number[];
  readonly cells: readonly Cell[];
  /** The cells that its rooms and ways cover. */
  readonly covered: readonly Cell[];
}

/** Where a way that the compass cannot show would rather lead, best first. */
const LEANINGS: Readonly<Partial<Record<Direction, readonly Direction[]>>> = {
  up: ['north', 'northeast', 'northwest', 'east', 'west', 'southeast', 'southwest', 'south'],
  down: ['south', 'southwest', 'southeast', 'west', 'east', 'northwest', 'northeast', 'north'],
  in: ['east', 'west', 'northeast', 'southeast', 'northwest', 'southwest', 'north', 'south'],
  out: ['west', 'east', 'southwest', 'northwest', 'southeast', 'northeast', 'south', 'north'],
};
const FURTHEST_REACH = 6;

function sheetFrom(first: number, byRoom: readonly Join[][]): Sheet {
  const local = new Map([[first, 0]]);
  const joins: Join[] = [];
  for (const room of local.keys()) {
    for (const { from, to, direction } of byRoom[room]!) {
      if (!STEPS[direction] || from === to) continue;
      for (const end of [from, to]) if (!local.has(end)) local.set(end, local.size);
      if (from === room) joins.push({ from: local.get(from)!, to: local.get(to)!, direction });
    }
  }
  const cells = laySheet(local.size, joins);
  const ways = joins.flatMap(({ from, to }) => cellsBetween(cells[from]!, cells[to]!));
  return { rooms: [...local.keys()], cells, covered: [...cells, ...ways] };
}

/** Where a sheet's first room goes, given the placed room that leads to it. */
function landing(sheet: Sheet, from: Cell, direction: Direction, taken: ReadonlySet<number>, extent: Extent): Cell {
  const isFree = (cell: Cell): boolean => !taken.has(cellKey(cell));
  for (const needsClearWay of [true, false]) {
    for (let reach = 1; reach <= FURTHEST_REACH; reach++) {
      for (const leaning of LEANINGS[direction]!) {
        const origin = shifted(from, STEPS[leaning]!, reach);
        const own = (cell: Cell): Cell => shifted(cell, origin);
        if (!sheet.covered.every((cell) => isFree(own(cell)))) continue;
        const way = new Set(cellsBetween(from, origin).map(cellKey));
        const blocked =
          [...way].some((key) => taken.has(key)) || sheet.cells.some((cell) => way.has(cellKey(own(cell))));
        if (!needsClearWay || !blocked) return origin;
      }
    }
  }
  const { top, bottom } = extentOf(sheet.covered);
  return { x: from.x, y: direction === 'up' ? extent.top - 1 - bottom : extent.bottom + 1 - top };
}

/** The cells of every room that can be reached from `first` by any ways, followed in either direction. */
function islandFrom(first: number, byRoom: readonly Join[][]): Map<number, Cell> {
  const cells = new Map<number, Cell>();
  const taken = new Set<number>();
  let extent = extentOf([]);
  const put = (sheet: Sheet, origin: Cell): void => {
    sheet.rooms.forEach((room, index) => cells.set(room, shifted(sheet.cells[index]!, origin)));
    const covered = sheet.covered.map((cell) => shifted(cell, origin));
    for (const cell of covered) taken.add(cellKey(cell));
    extent = extentOf(covered, extent);
  };
  put(sheetFrom(first, byRoom), { x: 0, y: 0 });
  for (const [room, cell] of cells) {
    for (const { from, to, direction } of byRoom[room]!) {
      const other = from === room ? to : from;
      if (cells.has(other)) continue;
      const sheet = sheetFrom(other, byRoom);
      const origin = landing(sheet, cell, from === room ? direction : OPPOSITES[direction], taken, extent);
      put(sheet, origin);
      for (const passed of cellsBetween(cell, origin)) taken.add(cellKey(passed));
    }
  }
  return cells;
}

/**
 * A cell of its own for each room, with north up and room 0 at the origin. Parts of the map that nothing joins are set
 * side by side in rows, those of one group together.
 */
export function compassCells(groups: readonly number[], joins: readonly Join[]): Cell[] {
  const byRoom = joinsByRoom(groups.length, joins);
  const cells: Cell[] = [];
  const rowWidth = Math.max(4, Math.ceil(Math.sqrt(groups.length)));
  const firstOfGroup = new Map<number, number>();
  groups.forEach((group, room) => firstOfGroup.has(group) || firstOfGroup.set(group, room));
  const order = groups.map((_, room) => room);
  order.sort((a, b) => firstOfGroup.get(groups[a]!)! - firstOfGroup.get(groups[b]!)!);

  let row: { left: number; next: number; top: number; bottom: number } | undefined;
  for (const first of order) {
    if (cells[first]) continue;
    const island = islandFrom(first, byRoom);
    const { left, right, top, bottom } = extentOf(island.values());
    row ??= { left, next: left, top, bottom };
    if (row.next > row.left && row.next - row.left + right - left >= rowWidth + 2) {
      row = { ...row, next: row.left, top: row.bottom + 1 };
    }
    const by = { x: row.next - left, y: row.top - top };
    for (const [room, cell] of island) cells[room] = shifted(cell, by);
    row.next += right - left + 1;
    row.bottom = Math.max(row.bottom, bottom + by.y);
  }
  return cells;
}
