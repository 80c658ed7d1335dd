import type { Result } from '../rewards/plan';
import { resultOf } from '../rewards/result';
import { type Bar, barsFor } from '../rewards/stars';
import type { QueryContext } from '../service/context';

export interface PlayResult {
  /** The valid revision that was played. */
  readonly revision: number;
  readonly result: Result;
  readonly bars: readonly Bar[];
}

/** How the story ended for the designer's seat. There is nothing while it goes on. */
export function playResult(context: QueryContext): PlayResult | undefined {
  const [{ lastValid }, playing] = [context, context.playing()];
  if (!lastValid || !playing) return undefined;
  const events = playing.run.turns.flatMap((turn) => (turn.seat === playing.seat ? turn.events : []));
  const result = resultOf(playing.world, events);
  if (!result.ending) return undefined;
  return { revision: lastValid.revision, result, bars: barsFor(lastValid.program, result.scores) };
}

/** The score card's bars, with nothing earned. */
export function emptyScoreBars({ story }: QueryContext): Bar[] {
  return barsFor(story.model.draft, []);
}
