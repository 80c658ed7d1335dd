import type { Status } from '../runtime/status';
import type { Best } from './bests';
import { type NamedRoute, routeKey } from './routes';
import { type BarPlan, DEFAULT_THRESHOLDS, starsFor, type Thresholds } from './stars';

/** The designer's choices. They live in the project's settings, not in the story. */
export interface RewardSettings {
  readonly thresholds: Thresholds;
  readonly card: boolean;
  readonly bests: boolean;
  readonly routes: boolean;
  readonly ghost: boolean;
}

export const DEFAULT_REWARDS: RewardSettings = {
  thresholds: DEFAULT_THRESHOLDS,
  card: true,
  bests: true,
  routes: true,
  ghost: true,
};

/** All that the rewards need from the audit, so that a published game holds no search. */
export interface RewardPlan {
  readonly settings: RewardSettings;
  /** The score that stars are measured against. */
  readonly best: number;
  readonly bars: readonly BarPlan[];
  readonly routes: readonly NamedRoute[];
  readonly routesComplete: boolean;
  readonly seed: number;
}

/** How a run ended. */
export interface Result extends Status {
  readonly phrase: string | null;
  readonly scores: readonly string[];
}

export function bestFrom({ score, ending, phrase, scores }: Result, { best, settings }: RewardPlan): Best {
  const stars = starsFor(score, best, settings.thresholds);
  return { score, stars, routes: ending === 'win' && stars === 3 ? [routeKey({ ending: phrase, scores })] : [] };
}
