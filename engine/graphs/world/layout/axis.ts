/** A column or a row. Each room starts with one of its own, and those joined straight across the axis come to share. */
export class Line {
  /** Where it would be if every way were one step long. */
  guess = 0;
  /** Where `solveAxis` last put it. */
  place = 0;
  mergedInto: Line | undefined;
  // The solver's working values.
  after: Line[] = [];
  countBefore = 0;
  waitingFor = 0;
  rank = 0;

  /** Lines are numbered as their rooms are, which settles every tie. */
  constructor(readonly number: number) {}

  /** The line that stands for all that were merged with this one. */
  shared(): Line {
    if (!this.mergedInto) return this;
    while (this.mergedInto.mergedInto) this.mergedInto = this.mergedInto.mergedInto;
    return this.mergedInto;
  }
}

/** Two lines, of which the first must lie before the second. */
export type Order = readonly [before: Line, after: Line];

/** Merges each pair that should be level, unless an order between the same two shows the map to be twisted there. */
export function mergeLevel(level: readonly Order[], orders: readonly Order[]): void {
  const apart = new Set(orders.flatMap(([a, b]) => [`${a.number} ${b.number}`, `${b.number} ${a.number}`]));
  for (const [a, b] of level) {
    if (apart.has(`${a.number} ${b.number}`)) continue;
    const [first, second] = [a.shared(), b.shared()];
    if (first.number < second.number) second.mergedInto = first;
    else if (first !== second) first.mergedInto = second;
  }
}

/** Lines in an order that obeys every order that it can. Where orders form a ring, the guess breaks it. */
function sortLines(lines: readonly Line[]): Line[] {
  const sorted: Line[] = [];
  const release = (ready: Line[]): void => {
    for (const line of ready) {
      line.rank = sorted.push(line);
      for (const next of line.after) if (--next.waitingFor === 0) ready.push(next);
    }
  };
  for (const line of lines) line.waitingFor = line.countBefore;
  release(lines.filter(({ waitingFor }) => waitingFor === 0));
  const inRings = lines.filter(({ waitingFor }) => waitingFor > 0);
  for (const line of inRings.sort((a, b) => a.guess - b.guess || a.number - b.number)) {
    if (line.waitingFor <= 0) continue;
    line.waitingFor = 0;
    release([line]);
  }
  return sorted;
}

/** Places each shared line: ways are stretched as far as the orders need, and no further. */
export function solveAxis(lines: readonly Line[], orders: readonly Order[]): void {
  for (const line of lines) [line.place, line.after, line.countBefore] = [line.guess, [], 0];
  for (const [a, b] of orders) {
    const [before, after] = [a.shared(), b.shared()];
    if (before === after) continue;
    before.after.push(after);
    after.countBefore++;
  }
  const sorted = sortLines(lines);
  const later = (line: Line): Line[] => line.after.filter(({ rank }) => rank > line.rank);

  for (const line of sorted) for (const next of later(line)) next.place = Math.max(next.place, line.place + 1);
  // Pushing leaves slack behind it, which dead ends on the near side take up.
  for (const line of sorted.toReversed()) {
    const nexts = later(line);
    if (nexts.length > 0 && nexts.length >= line.countBefore)
      line.place = nexts.reduce((least, { place }) => Math.min(least, place), Infinity) - 1;
  }
}
