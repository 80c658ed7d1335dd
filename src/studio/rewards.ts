import { safeParse } from 'valibot';
import { Bests } from '../../engine/rewards/bests';
import { DEFAULT_REWARDS, type RewardSettings } from '../../engine/rewards/plan';
import type { LocalStorage } from '../storage/local';
import { REWARDS_SECTION, RewardSettingsSchema } from '../storage/reward-settings';
import type { Sidecar } from '../storage/sidecar';

export { REWARDS_SECTION };

/** What does not fit the schema reads as the defaults, and is kept. */
export function rewardSettingsIn(settings: Sidecar['settings']): RewardSettings {
  const parsed = safeParse(RewardSettingsSchema, settings.get(REWARDS_SECTION));
  return parsed.success ? parsed.output : DEFAULT_REWARDS;
}

export function bestsFor(local: LocalStorage, project: string): Bests {
  return new Bests(local, `fretboard.best.${project}`);
}
