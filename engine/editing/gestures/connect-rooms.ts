import type { Node } from '../../compiler/syntax/tree';
import { type Direction, OPPOSITES } from '../../language/words';
import { gesture } from '../drafting';
import { blockOf } from '../entities';
import { checkWayIsFree } from '../exits';
import type { Gesture } from '../gesture';
import { insertLine } from '../inserting';

export interface Connection {
  readonly from: Node;
  readonly to: Node;
  readonly direction: Direction;
}

/** Writes one exit. The way back follows from it. */
export const connectRooms: Gesture<Connection> = gesture((draft, { from, to, direction }) => {
  const { model } = draft;
  const far = blockOf(model, to);
  checkWayIsFree(model, blockOf(model, from).entity, direction);
  checkWayIsFree(model, far.entity, OPPOSITES[direction]);
  insertLine(draft, { form: 'exit', holes: { direction, to: far.written } }, { parent: from });
  return 'Add an exit';
});
