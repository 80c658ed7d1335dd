import * as v from 'valibot';
import type { RewardSettings } from '../../engine/rewards/plan';
import { DEFAULT_THRESHOLDS } from '../../engine/rewards/stars';

const Percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const On = v.optional(v.boolean(), true);

export const REWARDS_SECTION = 'rewards';
export const RewardSettingsSchema: v.GenericSchema<unknown, RewardSettings> = v.object({
  thresholds: v.optional(v.tuple([Percent, Percent, Percent]), [...DEFAULT_THRESHOLDS]),
  card: On,
  bests: On,
  routes: On,
  ghost: On,
});
