import { type JSX, useEffect, useMemo } from 'react';
import { planFrom } from '../../engine/export/page';
import { bestFrom, resultOf, type RewardPlan } from '../../engine/rewards/plan';
import { watchAudit } from '../../src/studio/audit';
import { useAudit } from '../../src/studio/audit-state';
import { toast } from '../../src/studio/notices';
import { haunt, rewind, type SoundPlay, worldOf } from '../../src/studio/play';
import { useProject } from '../../src/studio/projects/project';
import { bestsFor, rewardSettings } from '../../src/studio/rewards';
import { Rewards } from './Rewards';

export default function PaneRewards({ play }: { readonly play: SoundPlay }): JSX.Element {
  const [{ report, story }, settings, project] = [useAudit(), rewardSettings.use(), useProject(({ id }) => id ?? '')];
  const { program } = play.story;
  const { maxScore } = play.run.game;
  useEffect(() => (maxScore > 0 ? watchAudit() : undefined), [maxScore]);
  const plan = useMemo(
    (): RewardPlan =>
      report && story === play.story
        ? planFrom(report, settings)
        : { settings, best: maxScore, routes: [], routesComplete: false, seed: 1 },
    [report, story, play.story, settings, maxScore],
  );
  const result = useMemo(
    () =>
      resultOf(
        worldOf(play)!,
        play.turns.filter(({ seat }) => seat === play.seat).flatMap(({ events }) => events),
      ),
    [play],
  );
  const best = useMemo(
    () =>
      play.isShown || !play.isLive || maxScore === 0
        ? bestsFor(project).get()
        : bestsFor(project).record(bestFrom(result, plan)),
    [play, project, result, plan, maxScore],
  );
  return (
    <Rewards
      program={program}
      plan={plan}
      result={result}
      best={best}
      isShown={play.isShown}
      onAgain={() => rewind(0)}
      onGhost={({ commands }, which) => {
        toast(`The ghost is playing ${which}.`);
        haunt(commands, plan.seed);
      }}
    />
  );
}
