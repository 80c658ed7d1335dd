import { safeParse } from 'valibot';
import { DEFAULT_REWARDS, type RewardSettings } from '../../engine/rewards/plan';
import { SIDECAR } from '../storage/sidecar';
import { readJson } from '../storage/format';
import { withoutExtension } from '../storage/paths';
import { REWARDS_SECTION, RewardSettingsSchema } from '../storage/reward-settings';
import { readBytes, type StoryOnDisk } from './disk';
import { warn } from './terminal';

/** From the side file, where there is one that can be read. */
export function rewardSettings({ main, find, pathOf }: StoryOnDisk): RewardSettings {
  const file = `${withoutExtension(main)}.fretboard.json`;
  const reading = find(file) ? readJson(SIDECAR, new TextDecoder().decode(readBytes(pathOf(file)))) : undefined;
  if (reading?.fault) warn(`${pathOf(file)} ${reading.reason}. The usual settings are used.`);
  const section = reading?.fault ? undefined : reading?.value.settings[REWARDS_SECTION];
  const parsed = safeParse(RewardSettingsSchema, section ?? {});
  if (!parsed.success)
    warn(
      `${pathOf(file)} has a reward setting that makes no sense (${parsed.issues[0].message}). The usual ones are used.`,
    );
  return parsed.success ? parsed.output : DEFAULT_REWARDS;
}

/** Says when a search has to stop for the whole command to end within `seconds`, counted from the start of the process. */
export function timeLimit(seconds: number): () => boolean {
  const until = seconds * 1000 - Math.min(seconds * 150, 1500);
  const atLeast = performance.now() + 50;
  return () => performance.now() > Math.max(until, atLeast);
}
