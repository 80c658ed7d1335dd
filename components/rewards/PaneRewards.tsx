import { type JSX, useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { inputsOf, isShownRun } from '../../engine/playtest/branches';
import type { PlayResult } from '../../engine/playtest/rewards';
import { firstSetting } from '../../engine/playtest/setting-lines';
import { bestFrom } from '../../engine/rewards/plan';
import { barsFor } from '../../engine/rewards/stars';
import { rewardSays } from '../../engine/wordings/rewards';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { Rewards } from './Rewards';
import { useRewardPlan } from './settings';

function Ended({ revision, result, terms, names, restartedAfter, isHinted }: PlayResult): JSX.Element {
  const { audit, bests, notices, play } = useProject();
  const { branches, isLive, pane } = useStore(play);
  const report = useStore(audit, () => audit.reportOn(revision));
  const [isShown, isSetByHand] = [isShownRun(branches, restartedAfter), firstSetting(inputsOf(branches)) !== undefined];
  const { maxScore } = result;
  useEffect(() => (maxScore > 0 ? audit.watch() : undefined), [audit, maxScore]);
  const plan = useRewardPlan(report, terms, names);
  const counts = isLive && pane?.revision === revision && !isShown && !isSetByHand && maxScore > 0;
  const best = useMemo(
    () => (counts ? bests.record(bestFrom(result, plan)) : bests.get()),
    [bests, counts, result, plan],
  );
  return (
    <Rewards
      bars={barsFor(plan.bars, result.scores)}
      plan={plan}
      result={result}
      best={best}
      locale={terms.locale}
      isShown={isShown}
      isHinted={isHinted}
      onAgain={() => play.rewind(0)}
      onGhost={({ commands }, which) => {
        notices.toast(rewardSays(terms.locale, 'playing', { route: which }));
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
