import { setHoles } from '../../compiler/syntax/placing';
import { declarationOf, type Node } from '../../compiler/syntax/tree';
import { type Direction, OPPOSITES } from '../../language/words';
import { gesture, refuse } from '../drafting';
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
  checkWayIsFree(model, blockOf(model, declarationOf(exit)), direction);
  const back = OPPOSITES[direction];
  draft.apply([
    ...setHoles(draft, exit, { direction }),
    ...returnLines(model, exit).flatMap((line) => setHoles(draft, line, { direction: back })),
  ]);
  if (draft.newDiagnostics().some(({ code }) => code === 'exit-replaced'))
    refuse(`The far room already has a way ${back}.`);
  return 'Turn an exit';
});
