/** A total against the turns taken. It holds each point's total until the next point, and the last until `turns`. */
export interface Curve {
  readonly points: readonly (readonly [turn: number, total: number])[];
  readonly turns: number;
}

/** The state of a playing after one of its commands. */
export interface Sample {
  readonly turn: number;
  readonly score: number;
}

/** A curve that can be played again. */
export interface PlayedCurve extends Curve {
  /** For each turn, how many commands it takes to get there. */
  readonly steps: readonly number[];
}

/** The first sample is the opening's. What was undone is left out, and so is all before a restart. */
export function curveOf(samples: readonly Sample[]): PlayedCurve {
  const [totals, steps] = [[] as number[], [] as number[]];
  for (const [step, { turn, score }] of samples.entries()) {
    totals.length = steps.length = Math.min(turn, totals.length);
    // One line may take several turns, and it is only after the last that its points are known.
    while (totals.length < turn) {
      totals.push(totals.at(-1) ?? score);
      steps.push(step);
    }
    totals.push(score);
    steps.push(step);
  }
  return { ...curveThrough(totals), steps };
}

/** From the total at each turn. */
export function curveThrough(totals: readonly number[]): Curve {
  const points = totals.flatMap((total, turn) => (total === totals[turn - 1] ? [] : [[turn, total] as const]));
  return { points, turns: Math.max(0, totals.length - 1) };
}

export const totalAt = ({ points }: Curve, turn: number): number => points.findLast(([from]) => from <= turn)?.[1] ?? 0;

export const lastGainOf = ({ points }: Curve): number => points.at(-1)?.[0] ?? 0;

/**
 * Thresholds for `count` ranks that a run would cross as evenly in time as its points allow, the last at its final total.
 * There are none if its total rises fewer times than that.
 */
export function spacedRanks(curve: Curve, count: number): number[] | undefined {
  const rises = curve.points.filter(([turn, total]) => turn > 0 && total > 0);
  if (count === 0 || rises.length < count) return undefined;
  let next = 0;
  return Array.from({ length: count }, (_, rank) => {
    const wanted = (lastGainOf(curve) * (rank + 1)) / count;
    const free = rises.slice(next, rises.length - (count - rank - 1));
    const distances = free.map(([turn]) => Math.abs(turn - wanted));
    next += distances.indexOf(Math.min(...distances)) + 1;
    return rises[next - 1]?.[1] ?? 0;
  });
}
