import { connectRooms, placeThing } from '../../engine/editing/world';
import type { Board } from '../../engine/graphs/board';
import { entityOfItem } from '../../engine/graphs/world/board';
import { OFFSTAGE } from '../../engine/graphs/world/map-plan';
import type { Direction } from '../../engine/language/words';
import type { Entity } from '../../engine/compiler/program/entity';
import { useDocument } from '../../src/studio/document';
import { performSoon } from '../../src/studio/edit';
import { askEntity } from '../forms/compose';

const entityOf = (id: string | undefined): Entity | undefined =>
  entityOfItem(useDocument.getState().compilation.model, id);

export function joinRooms(board: Board, from: string, to: string | undefined, direction: Direction): void {
  const room = board.nodes.get(from);
  if (!room || entityOf(from)?.kind !== 'room') return;
  if (to === undefined) askEntity({ kind: 'room', from: { room, direction } });
  else if (board.nodes.has(to)) performSoon(connectRooms, { from: room, to: board.nodes.get(to)!, direction });
}

/** Says whether the drop meant something. */
export function dropOnMap(board: Board, id: string, target: string | undefined): boolean {
  const { model } = useDocument.getState().compilation;
  const [thing, entity, over] = [board.nodes.get(id), entityOf(id), entityOf(target)];
  if (!thing || !entity || !target || thing.form !== 'create') return false;
  if (entity.kind === 'room')
    return (
      over?.kind === 'region' &&
      model.draft.entities[entity.region?.entity ?? -1] !== over &&
      performSoon(placeThing, { thing, holder: board.nodes.get(target) })
    );
  if (entity.kind === 'region') return false;
  // Dropped on a thing that holds nothing, it goes in that thing's room.
  const holder =
    over && over !== entity && over.kind !== 'thing' ? target.split('#')[0]! : (target.split('@')[1] ?? target);
  return performSoon(placeThing, { thing, holder: holder === OFFSTAGE ? undefined : board.nodes.get(holder) });
}
