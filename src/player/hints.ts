import type { Publication } from '../../engine/export/publication';
import type { Hinter } from '../../engine/hints/hint';
import { Hints } from '../../engine/hints/hints';
import { situationOf } from '../../engine/hints/position';
import { routeTyped } from '../../engine/hints/route';
import type { Playthrough } from '../../engine/rewards/playthrough';

/** The page gets the thread back after this long. */
const SLICE_MS = 25;

async function inSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}

/** Nothing in a game that has hints off, which is built without this module. */
export const createHinter: ((playthrough: Playthrough, publication: Publication) => Hinter) | undefined = (
  { session },
  { plan, presentation },
) => {
  const { game } = session.world;
  let hints: Hints | undefined;
  let last: Promise<unknown> = Promise.resolve();
  return () => {
    hints ??= new Hints(game, {
      texts: presentation.hintTexts,
      guide: routeTyped(game, plan.seed, plan.routes[0]?.commands ?? []),
    });
    // It answers for the game as it stands now, and after any hint that is still being sought.
    const work = hints.next(situationOf(session));
    const hint = last.then(() => inSlices(work));
    last = hint.catch(() => undefined);
    return hint;
  };
};
