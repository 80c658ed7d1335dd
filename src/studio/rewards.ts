import { type Best, Bests } from '../../engine/rewards/bests';
import { DEFAULT_REWARDS, type RewardSettings } from '../../engine/rewards/plan';
import { REWARDS_SECTION, RewardSettingsSchema } from '../storage/reward-settings';
import { defineSettings, type Settings } from './settings';

export const rewardSettings: Settings<RewardSettings> = defineSettings(
  REWARDS_SECTION,
  RewardSettingsSchema,
  DEFAULT_REWARDS,
);

const kept = new Map<string, Bests>();

export function bestsFor(project: string): Bests {
  // Merely naming localStorage throws where it is refused, so it is named inside each call.
  if (!kept.has(project))
    kept.set(
      project,
      new Bests(
        { getItem: (key) => localStorage.getItem(key), setItem: (key, value) => localStorage.setItem(key, value) },
        `fretboard.best.${project}`,
      ),
    );
  return kept.get(project)!;
}

export function bestOf(project: string): Best | undefined {
  return bestsFor(project).get();
}
