import { listIn } from '../../../compiler/analysis/analysis';
import { type Direction, OPPOSITES } from '../../../language/words';
import { type Cell, cellKey, cellsBetween, type Extent, extentOf, ORIGIN, type Place, shifted, STEPS } from './grid';
import { laySheet, type Sheet } from './sheet';

/** Where a way that the compass cannot show would rather lead, best first. */
const LEANINGS: Readonly<Partial<Record<Direction, readonly Direction[]>>> = {
  up: ['north', 'northeast', 'northwest', 'east', 'west', 'southeast', 'southwest', 'south'],
  down: ['south', 'southwest', 'southeast', 'west', 'east', 'northwest', 'northeast', 'north'],
  in: ['east', 'west', 'northeast', 'southeast', 'northwest', 'southwest', 'north', 'south'],
  out: ['west', 'east', 'southwest', 'northwest', 'southeast', 'northeast', 'south', 'north'],
};
const FURTHEST_REACH = 6;

interface Lead {
  readonly other: Place;
  readonly steps: readonly Cell[];
  readonly isUp?: boolean;
}

/** The rooms that a room's joins and then its ties lead to. */
function leadsFrom(place: Place): Lead[] {
  const joined = place.joins.map(({ from, to, direction }) => {
    const way = from === place ? direction : OPPOSITES[direction];
    const steps = (LEANINGS[way] ?? [way]).flatMap((leaning) => STEPS[leaning] ?? []);
    return { other: from === place ? to : from, steps, isUp: way === 'up' };
  });
  const tied = place.ties.map(({ from, to, steps }) =>
    from === place ? { other: to, steps } : { other: from, steps: steps.map((step) => shifted(ORIGIN, step, -1)) },
  );
  return [...joined, ...tied];
}

/** Where a sheet's first room goes, given the placed room that leads to it. */
function landing(sheet: Sheet, from: Cell, { steps, isUp }: Lead, taken: ReadonlySet<number>, extent: Extent): Cell {
  const rooms = [...sheet.cells.values()];
  for (const needsClearWay of [true, false]) {
    for (let reach = 1; reach <= FURTHEST_REACH; reach++) {
      for (const step of steps) {
        const origin = shifted(from, step, reach);
        const keyOf = (cell: Cell): number => cellKey(shifted(cell, origin));
        if (sheet.covered.some((cell) => taken.has(keyOf(cell)))) continue;
        const way = new Set(cellsBetween(from, origin).map(cellKey));
        const blocked = [...way].some((key) => taken.has(key)) || rooms.some((cell) => way.has(keyOf(cell)));
        if (!needsClearWay || !blocked) return origin;
      }
    }
  }
  const { top, bottom } = extentOf(sheet.covered);
  return { x: from.x, y: isUp ? extent.top - 1 - bottom : extent.bottom + 1 - top };
}

/** The cells of every room that can be reached from `first` by any ways or ties, followed in either direction. */
function islandFrom(first: Place): Map<Place, Cell> {
  const cells = new Map<Place, Cell>();
  const taken = new Set<number>();
  let extent = extentOf([]);
  const put = (sheet: Sheet, origin: Cell): void => {
    for (const [place, cell] of sheet.cells) cells.set(place, shifted(cell, origin));
    const covered = sheet.covered.map((cell) => shifted(cell, origin));
    for (const cell of covered) taken.add(cellKey(cell));
    extent = extentOf(covered, extent);
  };
  put(laySheet(first), ORIGIN);
  for (const [place, cell] of cells) {
    for (const lead of leadsFrom(place)) {
      if (cells.has(lead.other)) continue;
      const sheet = laySheet(lead.other);
      const origin = landing(sheet, cell, lead, taken, extent);
      put(sheet, origin);
      for (const passed of cellsBetween(cell, origin)) taken.add(cellKey(passed));
    }
  }
  return cells;
}

/**
 * Gives each room a cell of its own, with north up and the first room at the origin. Parts of the map that nothing
 * joins are set side by side in rows.
 */
export function placeByCompass(places: readonly Place[]): void {
  const rowWidth = Math.max(4, Math.ceil(Math.sqrt(places.length)));
  const groups = new Map<Place['group'], Place[]>();
  for (const place of places) listIn(groups, place.group).push(place);

  const waiting = new Set([...groups.values()].flat());
  let row: { left: number; next: number; top: number; bottom: number } | undefined;
  for (const first of waiting) {
    const island = islandFrom(first);
    const { left, right, top, bottom } = extentOf(island.values());
    row ??= { left, next: left, top, bottom };
    if (row.next > row.left && row.next - row.left + right - left >= rowWidth + 2) {
      row = { ...row, next: row.left, top: row.bottom + 1 };
    }
    const by = { x: row.next - left, y: row.top - top };
    for (const [place, cell] of island) {
      place.cell = shifted(cell, by);
      waiting.delete(place);
    }
    row.next += right - left + 1;
    row.bottom = Math.max(row.bottom, bottom + by.y);
  }
}
