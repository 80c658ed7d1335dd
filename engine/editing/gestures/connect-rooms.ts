import type { Node } from '../../compiler/syntax/tree';
import { type Direction, OPPOSITES } from '../../language/words';
import { blockOf } from '../entities';
import { checkWayIsFree } from '../exits';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { insertLine } from '../inserting';

export interface Connection {
  readonly from: Node;
  /** From a room aboard a vehicle, `outside` is wherever that stands. */
  readonly to: Node | 'outside';
  readonly direction: Direction;
}

/** Writes one exit. The way back follows from it. */
export const connectRooms: Gesture<Connection> = gesture((draft, { from, to, direction }) => {
  const { model } = draft;
  const far = to === 'outside' ? undefined : blockOf(model, to);
  checkWayIsFree(model, blockOf(model, from).entity, direction);
  if (far) checkWayIsFree(model, far.entity, OPPOSITES[direction]);
  insertLine(draft, { form: 'exit', holes: { direction, to: far?.written ?? 'outside' } }, { parent: from });
  return 'Add an exit';
});
