import type { Model } from '../../compiler/analysis/model';
import { remembering } from '../../compiler/text/remembering';
import type { World } from '../../runtime/game';
import type { InPlay } from '../marks';
import { entityKeys, keyOfItem } from './keys';
import { mapPlan } from './map-plan';

const rowsWithStates = remembering((model: Model) => {
  const { rooms, offstage } = mapPlan(model);
  const rows = [...rooms.flatMap(({ card }) => card.rows), ...(offstage?.rows ?? [])];
  return rows.filter(({ chips }) => chips?.some(({ isState }) => isState));
});

/** The map's rows whose entity has left its first state. */
export function statesInPlay(model: Model, world: World): Map<string, InPlay> {
  const changes = new Map<string, InPlay>();
  for (const { id, chips = [] } of rowsWithStates(model)) {
    const thing = world.game.things[entityKeys(model).ids.get(keyOfItem(id)) ?? -1];
    const text = thing?.states[world.get(thing.state)];
    if (text !== undefined && chips.some((chip) => chip.isState && chip.text !== text))
      changes.set(id, { chips: chips.map((chip) => (chip.isState ? { ...chip, text } : chip)) });
  }
  return changes;
}
