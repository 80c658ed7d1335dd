import type { Program } from '../compiler/program/program';
import type { RewardPlan } from '../rewards/plan';

/** What a published page carries. */
export interface Publication {
  readonly program: Program;
  readonly plan: RewardPlan;
  /** Each sound and image as a data URL, by its path. */
  readonly media: readonly (readonly [path: string, url: string])[];
}
