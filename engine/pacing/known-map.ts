import type { Thing } from '../runtime/game';
import type { Move } from './repertoire';

/** The ways that a simulated player has walked. */
export class KnownMap {
  private readonly ways = new Map<Thing, Map<Move, Thing>>();

  /** With no `to`, the way did not let it through. */
  note(from: Thing, way: Move, to: Thing | undefined): void {
    const known = this.ways.get(from) ?? new Map<Move, Thing>();
    this.ways.set(from, known);
    if (to) known.set(way, to);
    else known.delete(way);
  }

  /** The first step towards the nearest of the rooms that have the lowest `wantOf`, which must be under `limit`. */
  stepTowards(start: Thing, wantOf: (room: Thing) => number, limit: number): Move | undefined {
    const firstSteps = new Map<Thing, Move | undefined>([[start, undefined]]);
    let [best, lowest]: [Move | undefined, number] = [undefined, limit];
    for (const [room, first] of firstSteps) {
      const want = first ? wantOf(room) : Infinity;
      if (want < lowest) [best, lowest] = [first, want];
      if (lowest <= 0) break;
      for (const [way, to] of this.ways.get(room) ?? []) if (!firstSteps.has(to)) firstSteps.set(to, first ?? way);
    }
    return best;
  }
}
