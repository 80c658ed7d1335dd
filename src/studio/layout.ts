import { Board } from '../../engine/graphs/board';
import { arrange, type Arrangement, type Layout, UNARRANGED } from '../../engine/graphs/layout/arranging';
import { remembering } from '../../engine/compiler/text/remembering';
import { startLayoutWorker } from '../workers/start-layout';
import type { Project } from './project';

export interface Arranger {
  /** Cards stay where they were when this board was last arranged, as far as they can. */
  arrange(board: string, layout: Layout): Promise<Arrangement>;
  forget(board: string): void;
}

export const arrangerFor: (project: Project) => Arranger = remembering(({ signal }: Project) => {
  const [elk, last] = [startLayoutWorker(signal), new Map<string, Arrangement>()];
  let queue: Promise<unknown> = Promise.resolve();
  return {
    arrange(board, layout) {
      const done = queue.then(async () => {
        const arrangement = await arrange(layout, last.get(board) ?? UNARRANGED, elk);
        last.set(board, arrangement);
        return arrangement;
      });
      queue = done.catch(() => undefined);
      return done;
    },
    forget: (board) => void (queue = queue.then(() => last.delete(board))),
  };
});

/** Elk takes a fifth of a second to start and to compile itself, which the first view to need it is spared. */
export function warmUpLayout(project: Project): void {
  const board = new Board();
  for (let at = 0; at < 12; at++) {
    board.add({ id: String(at), title: '', tone: 'neutral', rows: [], in: { type: 'flow' }, out: { type: 'flow' } });
    for (const from of new Set([at >> 1, at - 3])) if (from >= 0 && from < at) board.join(String(from), String(at));
  }
  const { cards, wires } = board;
  // A failure is left for that view to tell of.
  arrangerFor(project)
    .arrange('', { cards, wires, groups: 'row', framed: new Set() })
    .catch(() => undefined);
}
