import { entityNamed } from '../../compiler/analysis/symbols';
import type { Node } from '../../compiler/syntax/tree';
import type { Direction } from '../../language/words';
import type { Gesture } from '../gesture';
import { addEntity } from './add-entity';
import { connectRooms } from './connect-rooms';

export interface NewExit {
  readonly room: Node;
  readonly direction: Direction;
  /** A room's name, as typed. */
  readonly to: string;
}

/** Leads a way to the room of that name, making the room if there is none. */
export const addExit: Gesture<NewExit> = (story, { room, direction, to }) => {
  const existing = entityNamed(story.model, to)?.node;
  return existing
    ? connectRooms(story, { from: room, to: existing, direction })
    : addEntity(story, { name: to, kind: 'room', from: { room, direction } });
};
