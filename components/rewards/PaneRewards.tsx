import { type JSX, useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { planFrom } from '../../engine/export/page';
import { inputsOf, isShownRun } from '../../engine/playtest/branches';
import type { PlayResult } from '../../engine/playtest/rewards';
import { firstSetting } from '../../engine/playtest/setting-lines';
import { bestFrom, type RewardPlan } from '../../engine/rewards/plan';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { Rewards } from './Rewards';
import { useRewardSettings } from './settings';

function Ended({ revision, result, bars, restartedAfter }: PlayResult): JSX.Element {
  const { audit, bests, notices, play } = useProject();
  const { branches, isLive, pane } = useStore(play);
  const settings = useRewardSettings();
  const report = useStore(audit, () => audit.reportOn(revision));
  const [isShown, isSetByHand] = [isShownRun(branches, restartedAfter), firstSetting(inputsOf(branches)) !== undefined];
  const { maxScore } = result;
  useEffect(() => (maxScore > 0 ? audit.watch() : undefined), [audit, maxScore]);
  const plan = useMemo(
    (): RewardPlan =>
      report ? planFrom(report, settings) : { settings, best: maxScore, routes: [], routesComplete: false, seed: 1 },
    [report, settings, maxScore],
  );
  const counts = isLive && pane?.revision === revision && !isShown && !isSetByHand && maxScore > 0;
  const best = useMemo(
    () => (counts ? bests.record(bestFrom(result, plan)) : bests.get()),
    [bests, counts, result, plan],
  );
  return (
    <Rewards
      bars={bars}
      plan={plan}
      result={result}
      best={best}
      isShown={isShown}
      onAgain={() => play.rewind(0)}
      onGhost={({ commands }, which) => {
        notices.toast(`The ghost is playing ${which}.`);
        play.playGhost(commands, plan.seed);
      }}
    />
  );
}

/** It comes a moment after the last turn, and then calls `onShown`. */
export default function PaneRewards({ onShown }: { readonly onShown: () => void }): JSX.Element | null {
  const ended = useQuery('playResult', undefined);
  const isThere = ended !== undefined;
  const announce = useEffectEvent(onShown);
  useLayoutEffect(() => void (isThere && announce()), [isThere]);
  return ended ? <Ended {...ended} /> : null;
}
