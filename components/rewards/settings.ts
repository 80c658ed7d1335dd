import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { RewardSettings } from '../../engine/rewards/plan';
import { rewardSettingsIn } from '../../src/studio/rewards';
import { useProject } from '../studio/context';

export function useRewardSettings(): RewardSettings {
  const settings = useStore(useProject().document, ({ sidecar }) => sidecar.settings);
  return useMemo(() => rewardSettingsIn(settings), [settings]);
}
