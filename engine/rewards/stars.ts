import type { Locale } from '../compiler/program/program';
import { pointsIn, rewardSays } from '../wordings/rewards';

/** The percent of the best score that earns each star. */
export type Thresholds = readonly [number, number, number];
export const DEFAULT_THRESHOLDS: Thresholds = [50, 75, 90];

function pointsForStars(best: number, thresholds: Thresholds): number[] {
  return thresholds.map((percent) => Math.ceil((best * percent) / 100));
}

export function starsFor(score: number, best: number, thresholds: Thresholds): number {
  return pointsForStars(best, thresholds).filter((points) => score >= points).length;
}

/** "2 points from three stars", when the next star is within a tenth of the best score. */
export function nearMiss(score: number, best: number, thresholds: Thresholds, locale?: Locale): string | undefined {
  const stars = starsFor(score, best, thresholds);
  const missing = (pointsForStars(best, thresholds)[stars] ?? Infinity) - score;
  const key = (['near-1', 'near-2', 'near-3'] as const)[stars];
  return key && missing <= best / 10 ? rewardSays(locale, key, { points: pointsIn(locale, missing) }) : undefined;
}

export interface Bar {
  readonly label: string;
  readonly got: number;
  readonly most: number;
}

export interface BarPlan {
  readonly key: string;
  readonly label: string;
  readonly scores: readonly (readonly [id: string, worth: number])[];
}

export function barsFor(bars: readonly BarPlan[], earned: readonly string[]): Bar[] {
  return bars.map(({ label, scores }) => ({
    label,
    got: scores.reduce((sum, [id, worth]) => sum + (earned.includes(id) ? worth : 0), 0),
    most: scores.reduce((sum, [, worth]) => sum + worth, 0),
  }));
}
