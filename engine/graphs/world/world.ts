import type { Model } from '../../compiler/analysis/model';
import type { Entity } from '../../compiler/program/entity';
import { byId, type EntityId } from '../../compiler/program/ids';
import { remembering } from '../../compiler/text/remembering';
import type { Occupant, Region, Room, WorldGraph } from './graph';
import { entityKeys, keyOfEntity } from './keys';
import { linksOf, stubsOf, trailsOf } from './links';
import { marksOf } from './marks';

function graphOf(model: Model): WorldGraph {
  const { entities, player } = model.draft;
  const { keys } = entityKeys(model);
  const marks = marksOf(model);
  const placeOf = (id: EntityId): Entity['place'] => byId(entities, id).place;

  const contents = entities.map((): EntityId[] => []);
  const movable: EntityId[] = [];
  entities.forEach(({ kind, sides, alsoIn = [] }, id) => {
    if (kind === 'room' || kind === 'region' || sides) return;
    movable.push(id);
    for (const holder of [placeOf(id)?.holder ?? -1, ...alsoIn])
      contents[holder]?.[id === player ? 'unshift' : 'push'](id);
  });

  const shown = new Set<EntityId>();
  // Walked with a stack, since a story may nest its boxes as deep as it likes, or in a ring.
  const rowsOf = (ids: readonly EntityId[]): Occupant[] => {
    const rows: Occupant[] = [];
    const seen = new Set<EntityId>();
    const stack = ids.map((id) => ({ id, depth: 0 })).reverse();
    for (let next = stack.pop(); next; next = stack.pop()) {
      const { id, depth } = next;
      if (seen.has(id)) continue;
      seen.add(id);
      shown.add(id);
      const { name, kind, traits } = byId(entities, id);
      const isPlayer = id === player;
      rows.push({
        key: keyOfEntity(model, id),
        name,
        kind,
        depth,
        isPlayer,
        scenery: !!traits.scenery,
        marks: marks(id),
      });
      if (!isPlayer) for (const held of byId(contents, id).toReversed()) stack.push({ id: held, depth: depth + 1 });
    }
    return rows;
  };

  let start: EntityId | undefined = player;
  for (let hops = 0; start !== undefined && entities[start]?.kind !== 'room' && hops < entities.length; hops++) {
    start = entities[start]?.place?.holder;
  }

  const rooms: Room[] = [];
  const regions: Region[] = [];
  entities.forEach(({ kind, name, region, traits }, id) => {
    if (kind !== 'room' && kind !== 'region') return;
    const common = { key: keyOfEntity(model, id), name, marks: marks(id), rows: rowsOf(byId(contents, id)) };
    const place = region ? { ...common, region: keys[region.entity] } : common;
    if (kind === 'region') return void regions.push(place);
    const dark = traits.dark && (traits.dark.while ? 'sometimes' : 'always');
    rooms.push({ ...place, start: id === start, dark, stubs: stubsOf(model, id) });
  });

  const inventory = rowsOf(contents[player] ?? []);
  const unplaced = rowsOf(movable.filter((id) => !shown.has(id) && !placeOf(id)));
  // What is left is held by a door, or by things that hold each other.
  const offstage = [...unplaced, ...rowsOf(movable.filter((id) => !shown.has(id)))];
  return { rooms, regions, links: linksOf(model), trails: trailsOf(model), offstage, inventory };
}

/** The story's map, and what is on it at the start. */
export const worldGraph: (model: Model) => WorldGraph = remembering(graphOf);
