import type { Model } from '../../compiler/analysis/model';
import { entityMadeBy } from '../../compiler/analysis/symbols';
import { type Drop, type Join, type Meaning, performing } from '../drags';
import { blockByKey, cardOfItem, OFFSTAGE } from './keys';

/** A wire from a room is an exit: to another, or to a new one. */
export function joinOnMap({ from: { node: room }, to, direction }: Join, model: Model): Meaning | undefined {
  if (!room || entityMadeBy(model, room)?.kind !== 'room') return undefined;
  if (!to) return { kind: 'add-room', from: { room, direction } };
  return to.node && performing({ gesture: 'connectRooms', from: room, to: to.node, direction });
}

/** A room goes into a region, and a thing into whatever can hold it. */
export function dropOnMap({ dragged: { node: thing }, target }: Drop, model: Model): Meaning | undefined {
  const [entity, over] = [entityMadeBy(model, thing), entityMadeBy(model, target?.node)];
  if (!thing || !entity || !target || entity.kind === 'region') return undefined;
  if (entity.kind === 'room') {
    const isNewRegion = over?.kind === 'region' && model.draft.entities[entity.region?.entity ?? -1] !== over;
    return isNewRegion ? performing({ gesture: 'placeThing', thing, holder: target.node }) : undefined;
  }
  if (over && over !== entity && over.kind !== 'thing')
    return performing({ gesture: 'placeThing', thing, holder: target.node });
  // Dropped on a row that holds nothing, it goes in that row's room.
  const card = cardOfItem(target.id);
  if (card === OFFSTAGE) return performing({ gesture: 'placeThing', thing });
  const holder = blockByKey(model, card);
  return holder && performing({ gesture: 'placeThing', thing, holder });
}
