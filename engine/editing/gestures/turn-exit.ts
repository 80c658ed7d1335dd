import { setHoles } from '../../compiler/syntax/placing';
import { declarationOf, type Node } from '../../compiler/syntax/tree';
import { type Direction, OPPOSITES } from '../../language/words';
import { gesture } from '../drafting';
import { blockOf } from '../entities';
import { checkWayIsFree, exitLine, returnLines } from '../exits';
import type { Gesture } from '../gesture';

export interface ExitTurn {
  readonly exit: Node;
  readonly direction: Direction;
}

/** Gives an exit another direction, and the way back the opposite one. */
export const turnExit: Gesture<ExitTurn> = gesture((draft, { exit: node, direction }) => {
  const { model } = draft;
  const exit = exitLine(node);
  if (exit.holes.direction.text === direction) return 'Turn an exit';
  const room = blockOf(model, declarationOf(exit)).entity;
  const way = room.exits.find(({ site }) => model.sites[site] === exit);
  const far = way && !way.oneWay ? model.draft.entities[way.to] : undefined;
  const back = OPPOSITES[direction];
  checkWayIsFree(model, room, direction);
  if (far) checkWayIsFree(model, far, back);
  draft.apply([
    ...setHoles(draft, exit, { direction }),
    ...returnLines(model, exit).flatMap((line) => setHoles(draft, line, { direction: back })),
  ]);
  return 'Turn an exit';
});
