import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { AuditReport } from '../../engine/audit/report';
import type { RewardNames, RewardTerms } from '../../engine/rewards/naming';
import type { RewardPlan, RewardSettings } from '../../engine/rewards/plan';
import { planFrom } from '../../engine/rewards/planning';
import { rewardNamesIn } from '../../src/studio/presentation';
import { rewardSettingsIn } from '../../src/studio/rewards';
import { useProject } from '../studio/context';

export function useRewardSettings(): RewardSettings {
  const settings = useStore(useProject().document, ({ sidecar }) => sidecar.settings);
  return useMemo(() => rewardSettingsIn(settings), [settings]);
}

export function useRewardNames(): RewardNames {
  return useStore(useProject().document, ({ sidecar }) => rewardNamesIn(sidecar.settings));
}

export function useRewardPlan(
  report: AuditReport | undefined,
  terms: RewardTerms,
  translated?: RewardNames,
): RewardPlan {
  const [settings, own] = [useRewardSettings(), useRewardNames()];
  const names = translated ?? own;
  return useMemo(() => planFrom(report, terms, settings, names), [report, terms, settings, names]);
}
