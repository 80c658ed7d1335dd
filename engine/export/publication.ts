import type { Program } from '../compiler/program/program';
import type { RewardPlan } from '../rewards/plan';
import type { Presentation } from './presentation';

/** What a published page carries. */
export interface Publication {
  readonly program: Program;
  readonly plan: RewardPlan;
  readonly presentation: Presentation;
  /** Each sound and image as a data URL, by its path. */
  readonly media: readonly (readonly [path: string, url: string])[];
}
