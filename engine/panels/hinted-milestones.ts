import { type BestRun, type HintedMilestone, hintedMilestones as listing } from '../hints/listing';
import { loadForPlay } from '../playtest/replayer';
import type { QueryContext } from '../service/context';

export async function hintedMilestones(
  { lastValid, giveWay }: QueryContext,
  best: BestRun,
): Promise<HintedMilestone[] | undefined> {
  if (!lastValid) return undefined;
  const work = listing(loadForPlay(lastValid.program), best);
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (!(await giveWay())) return undefined;
  }
}
