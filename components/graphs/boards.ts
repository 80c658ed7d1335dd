import { useEffect, useMemo } from 'react';
import type { Model } from '../../engine/compiler/analysis/model';
import type { Compilation } from '../../engine/compiler/compilation';
import type { Board } from '../../engine/graphs/board';
import { remembering } from '../../engine/compiler/text/remembering';
import { prepareWith, useStory } from '../../src/studio/document';

const NOTHING: readonly ((model: Model) => unknown)[] = [];

/**
 * The story's board. Keep `draw` the same between renders: a large story's next board is then drawn ahead of time,
 * after each part of the `groundwork` that it remembers.
 */
export function useBoard(draw: (story: Compilation) => Board, groundwork = NOTHING): Board {
  const story = useStory();
  const boardOf = useMemo(() => remembering(draw), [draw]);
  useEffect(
    () =>
      prepareWith(function* (next) {
        for (const work of groundwork) yield void work(next.model);
        boardOf(next);
      }),
    [boardOf, groundwork],
  );
  return boardOf(story);
}
