import type { Node } from '../../compiler/syntax/tree';
import { exitLine, namedIn, returnLines } from '../exits';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { removeWithDependents } from '../removal';

/** Deletes a way from both its rooms, and the door that stands in it. */
export const removeExit: Gesture<{ readonly exit: Node }> = gesture((draft, { exit: node }) => {
  const { model, story } = draft;
  if (node.broken) {
    removeWithDependents(draft, { nodes: [node] });
    return 'Delete an exit';
  }
  const exit = exitLine(node);
  const sides = [exit, ...returnLines(model, exit)];
  const doors = [...new Set(sides.flatMap((side) => namedIn(model, side, side.holes.door)?.node ?? []))];
  draft.alsoGoes.push(...doors.map((line) => ({ story, line })));
  removeWithDependents(draft, { nodes: [...sides, ...doors] });
  return 'Delete an exit';
});
