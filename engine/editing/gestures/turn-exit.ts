import type { Entity } from '../../compiler/program/entity';
import { setHoles } from '../../compiler/syntax/placing';
import { childrenOf, declarationOf, type Node } from '../../compiler/syntax/tree';
import type { Change } from '../../compiler/text/change';
import { quote } from '../../compiler/text/wording';
import { type Direction, OPPOSITES } from '../../language/words';
import type { Draft } from '../drafting';
import { blockOf } from '../entities';
import { checkWayIsFree, exitLine, returnLines } from '../exits';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';

export interface ExitTurn {
  readonly exit: Node;
  readonly direction: Direction;
}

/** What blocks a room's way turns with it. */
function barrierChange(draft: Draft, room: Entity, from: Direction, to: Direction): Change {
  const barriers = childrenOf(draft.model.sites[room.site], 'barrier');
  const facing = (way: Direction): Node[] => barriers.filter(({ holes }) => holes.direction?.text === way);
  if (facing(to).length > 0)
    draft.notices.push(`${quote(room.name)} already blocks the way ${to}, and that now applies to this exit.`);
  return facing(from).flatMap((line) => setHoles(draft, line, { direction: to }));
}

/** Gives an exit another direction, and the way back the opposite one. */
export const turnExit: Gesture<ExitTurn> = gesture((draft, { exit: node, direction }) => {
  const { model } = draft;
  const exit = exitLine(node);
  const old = exit.holes.direction.text;
  if (old === direction) return 'Turn an exit';
  const room = blockOf(model, declarationOf(exit)).entity;
  const way = room.exits.find(({ site }) => model.sites[site] === exit);
  const far = way && !way.oneWay ? model.draft.entities[way.to] : undefined;
  const back = OPPOSITES[direction];
  checkWayIsFree(model, room, direction);
  if (far) checkWayIsFree(model, far, back);
  const leadsBack = far?.exits.some((it) => it.direction === OPPOSITES[old] && model.draft.entities[it.to] === room);
  draft.apply([
    ...barrierChange(draft, room, old, direction),
    ...(far && leadsBack ? barrierChange(draft, far, OPPOSITES[old], back) : []),
    ...setHoles(draft, exit, { direction }),
    ...returnLines(model, exit).flatMap((line) => setHoles(draft, line, { direction: back })),
  ]);
  return 'Turn an exit';
});
