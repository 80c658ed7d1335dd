import type { Model } from '../../compiler/analysis/model';
import { NO_BEARING } from '../../language/transport-words';
import type { World } from '../../runtime/game';
import { NO_SLOT } from '../../runtime/state/slots';
import { transportOf } from '../../runtime/transport/transport';
import type { Afloat } from '../board';
import type { InPlay } from '../marks';
import { gridId } from './grid-rows';
import { keyOfEntity } from './keys';

/** For each expanse's grid, where its open vehicles now are, and whatever is adrift. */
export function afloatInPlay(model: Model, world: World): Map<string, InPlay> {
  const [fleet, grids] = [transportOf(world.game), new Map<string, { afloat: Afloat[] }>()];
  if (!fleet) return grids;
  for (const thing of fleet.positions.keys()) {
    const [craft, spot] = [fleet.crafts.get(thing), fleet.spotOf(world, thing)];
    if (!spot || (!craft && world.get(thing.id) !== spot.sea.room.id)) continue;
    const bearing = craft && craft.heading !== NO_SLOT ? world.get(craft.heading) : NO_BEARING;
    const own = {
      name: thing.entity.name,
      isVehicle: craft !== undefined,
      x: spot.x,
      y: spot.y,
      heading: bearing === NO_BEARING ? undefined : bearing,
    };
    const id = gridId(keyOfEntity(model, spot.sea.room.id));
    grids.set(id, { afloat: [...(grids.get(id)?.afloat ?? []), own] });
  }
  return grids;
}
