import * as v from 'valibot';
import { inOrder, type RewardNames } from '../../engine/rewards/naming';
import type { RewardSettings } from '../../engine/rewards/plan';
import { DEFAULT_THRESHOLDS } from '../../engine/rewards/stars';
import type { Report } from './format';
import { SectionReader } from './lenient-section';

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

export const REWARD_NAMES_SECTION = 'rewardNames';

export function readRewardNames(section: unknown, report?: Report): RewardNames {
  const stored = SectionReader.of(REWARD_NAMES_SECTION, section, report);
  const routes = Object.entries(stored.within('routes').texts()).map(([key, name]) => [inOrder(key), name]);
  return { bars: stored.within('bars').texts(), routes: Object.fromEntries(routes) };
}
