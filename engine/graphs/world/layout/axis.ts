/** Two rooms, of which the first must lie before the second. */
export type Order = readonly [before: number, after: number];

/** What a map asks of its columns, or of its rows. */
export interface Axis {
  /** Where each room would be if every way were one step long. */
  readonly guess: readonly number[];
  /** For each room, the first room of the line that it shares. */
  readonly line: readonly number[];
  readonly orders: readonly Order[];
}

/** Rooms joined straight across an axis share a line on it, unless the guess already shows the map to be twisted there. */
export function linesOf(count: number, level: readonly Order[], orders: readonly Order[]): number[] {
  const line = Array.from({ length: count }, (_, room) => room);
  const find = (room: number): number => {
    let at = room;
    while (line[at] !== at) at = line[at] = line[line[at]!]!;
    return at;
  };
  const apart = new Set(orders.flatMap(([a, b]) => [a * count + b, b * count + a]));
  for (const [a, b] of level) {
    if (apart.has(a * count + b)) continue;
    const [first, second] = [find(a), find(b)];
    line[Math.max(first, second)] = Math.min(first, second);
  }
  return line.map((_, room) => find(room));
}

/** Lines in an order that obeys every order that it can. Where orders form a ring, the guess breaks it. */
function sortLines(guess: readonly number[], lines: readonly number[], after: readonly number[][]): number[] {
  const waiting = new Int32Array(guess.length);
  for (const line of lines) for (const next of after[line]!) waiting[next]!++;
  const sorted = lines.filter((line) => waiting[line] === 0);
  let leftmost: number[] | undefined;
  for (let done = 0; done < lines.length; done++) {
    while (done === sorted.length) {
      leftmost ??= lines.toSorted((a, b) => guess[b]! - guess[a]! || b - a);
      const line = leftmost.pop()!;
      if (waiting[line]! > 0) sorted.push(line);
      waiting[line] = 0;
    }
    for (const next of after[sorted[done]!]!) if (--waiting[next]! === 0) sorted.push(next);
  }
  return sorted;
}

/** Each room's place on the axis: ways are stretched as far as the orders need, and no further. */
export function solveAxis({ guess, line, orders }: Axis): number[] {
  const after = guess.map((): number[] => []);
  const before = new Int32Array(guess.length);
  for (const [a, b] of orders) {
    if (line[a] === line[b]) continue;
    after[line[a]!]!.push(line[b]!);
    before[line[b]!]!++;
  }
  const sorted = sortLines(guess, [...new Set(line)], after);
  const rank = new Int32Array(guess.length);
  sorted.forEach((at, index) => (rank[at] = index));
  const later = (at: number): number[] => after[at]!.filter((next) => rank[next]! > rank[at]!);

  const place = [...guess];
  for (const at of sorted) for (const next of later(at)) place[next] = Math.max(place[next]!, place[at]! + 1);
  // Pushing leaves slack behind it, which dead ends on the near side take up.
  for (const at of sorted.toReversed()) {
    const nexts = later(at);
    if (nexts.length > 0 && nexts.length >= before[at]!) {
      place[at] = nexts.reduce((least, next) => Math.min(least, place[next]!), Infinity) - 1;
    }
  }
  return line.map((at) => place[at]! - place[0]!);
}
