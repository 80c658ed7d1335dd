import type { RewardNames, RewardTerms } from '../rewards/naming';
import type { Result } from '../rewards/plan';
import { resultOf } from '../rewards/result';
import { termsOf } from '../rewards/terms';
import type { QueryContext } from '../service/context';
import type { Turn } from './run';

export interface PlayResult {
  /** The valid revision that was played. */
  readonly revision: number;
  readonly result: Result;
  readonly terms: RewardTerms;
  /** The author's names for bars and routes, where a translation is being played. */
  readonly names?: RewardNames | undefined;
  /** How many lines of input a RESTART has left with no bearing on it. */
  readonly restartedAfter: number;
  readonly isHinted: boolean;
}

/** A RESTORE may bring back what came before a RESTART. */
function restartedAfter(turns: readonly Turn[]): number {
  let steps = 0;
  for (const { step, turnEnds } of turns)
    for (const { outcome } of turnEnds) {
      if (outcome === 'restarting') steps = step - 1;
      if (outcome === 'restoring') steps = 0;
    }
  return steps;
}

/** How the story ended for the designer's seat. There is nothing while it goes on. */
export function playResult(context: QueryContext): PlayResult | undefined {
  const [{ lastValid }, playing] = [context, context.playing()];
  if (!lastValid || !playing) return undefined;
  const turns = playing.run.turnsOf(playing.seat);
  const events = turns.flatMap((turn) => turn.events);
  const result = resultOf(playing.world, events);
  if (!result.ending) return undefined;
  const since = restartedAfter(turns);
  return {
    revision: lastValid.revision,
    result,
    terms: termsOf(playing.run.game.program),
    names: context.translated()?.side.names,
    restartedAfter: since,
    isHinted: turns.some(({ step, turnEnds }) => step > since && turnEnds.some(({ outcome }) => outcome === 'hint')),
  };
}

export function rewardTerms({ story }: QueryContext): RewardTerms {
  return termsOf(story.model.draft);
}
