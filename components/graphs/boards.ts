import { useEffect, useMemo } from 'react';
import type { Compilation } from '../../engine/compilation';
import type { Board } from '../../engine/graphs/board';
import { prepareWith, useStory } from '../../src/store/document';

/** The story's board. Keep `draw` the same between renders: a large story's next board is then drawn ahead of time. */
export function useBoard(draw: (story: Compilation) => Board): Board {
  const story = useStory();
  const boardOf = useMemo(() => {
    const boards = new WeakMap<Compilation, Board>();
    return (next: Compilation): Board => boards.get(next) ?? boards.set(next, draw(next)).get(next)!;
  }, [draw]);
  useEffect(() => prepareWith(boardOf), [boardOf]);
  return boardOf(story);
}
