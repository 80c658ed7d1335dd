import { MAX_NESTING } from '../../language/limits';
import type { Entity, Placement } from '../program/entity';
import { byId, type EntityId } from '../program/ids';
import { ungroupedRows } from '../syntax/room-groups';
import { type Hole, isValid, itemsOf, type Node, type ValidNode } from '../syntax/tree';
import { quote } from '../text/wording';
import { type Analysis, present } from './analysis';
import { lineOfSite } from './declare';
import { resolveEntities, resolveEntity } from './entity-names';
import { readNumber } from './values';
import { barrierOf, connect, connectRow, exitNodes, nameOf, type OpenEntity, passageOf } from './ways';

function holderOf(entities: readonly Entity[], id: EntityId): EntityId | undefined {
  const { place, region } = byId(entities, id);
  return place?.holder ?? region?.entity;
}

/** Whether `id` is `outer` or lies within it. Looks only as far as just past the limit on nesting. */
function isWithin(entities: readonly Entity[], id: EntityId, outer: EntityId): boolean {
  let at: EntityId | undefined = id;
  for (let depth = 0; at !== undefined && depth <= MAX_NESTING + 1; depth++) {
    if (at === outer) return true;
    at = holderOf(entities, at);
  }
  return false;
}

function isTooDeep(entities: readonly Entity[], id: EntityId): boolean {
  let at: EntityId | undefined = id;
  for (let depth = 0; at !== undefined && depth <= MAX_NESTING; depth++) at = holderOf(entities, at);
  return at !== undefined;
}

/** Cuts every tie past the limit, so that nothing later walks a chain without end, and reports the first. */
function limitNesting(analysis: Analysis, entities: OpenEntity[]): void {
  const deep = entities.filter((_, id) => isTooDeep(entities, id));
  const [first] = deep;
  const firstTie = first?.place ?? first?.region;
  if (first && firstTie)
    analysis.reportAt(
      'error',
      'too-deep',
      `${quote(first.name)} is inside more than ${MAX_NESTING} other things.`,
      firstTie.site,
    );
  for (const entity of deep) entity.place = entity.region = undefined;
}

function joinRegion(analysis: Analysis, entities: OpenEntity[], member: EntityId, region: EntityId, line: Node): void {
  const entity = byId(entities, member);
  if (entity.region)
    return analysis.error(
      'region-double-membership',
      `${quote(entity.name)} is already in ${nameOf(entities, entity.region.entity)}. Put one region inside the other instead.`,
      line.head,
    );
  if (isWithin(entities, region, member))
    return analysis.error('region-cycle', `${quote(entity.name)} would contain itself.`, line.head);
  entity.region = { site: analysis.site(line), entity: region };
}

function place(
  analysis: Analysis,
  entities: OpenEntity[],
  thing: EntityId,
  relation: Placement['relation'],
  holder: EntityId,
  line: Node,
): void {
  const entity = byId(entities, thing);
  const outer = byId(entities, holder);
  if (entity.kind === 'room' && outer.kind === 'region') return joinRegion(analysis, entities, thing, holder, line);
  if (entity.kind === 'room' || entity.kind === 'region')
    return analysis.error(
      'placed-room',
      `A ${entity.kind} is not inside anything. Join rooms with exits, and group them with a region.`,
      line.head,
    );
  if (entity.kind === 'door')
    return analysis.warn(
      'placed-door',
      'A door stands where an exit says “through” it, so this line does nothing.',
      line.head,
    );
  if (outer.kind === 'region') return void (entity.alsoIn = [...(entity.alsoIn ?? []), holder]);
  const earlier = entity.place;
  // What someone carries or wears is theirs, wherever its own block puts it.
  const isPossession = (how: string): boolean => how === 'carried' || how === 'worn';
  if (earlier && isPossession(earlier.relation) && !isPossession(relation)) return;
  if (earlier && earlier.holder !== holder && isPossession(earlier.relation) === isPossession(relation))
    return analysis.error(
      'placed-twice',
      `${quote(entity.name)} is already placed, on ${lineOfSite(analysis, earlier.site, line)}.`,
      line.head,
    );
  if (earlier?.relation === 'worn') return;
  if (isWithin(entities, holder, thing))
    return analysis.error('placement-cycle', `${quote(entity.name)} would be inside itself.`, line.head);
  if (relation === 'worn' && !entity.traits.wearable)
    return analysis.error(
      'worn-not-wearable',
      `${quote(entity.name)} needs the trait “wearable” to be worn.`,
      line.head,
    );
  const { x, y } = line.form === 'placement' ? line.holes : {};
  const cell = x && y && { x: readNumber(analysis, x), y: readNumber(analysis, y) };
  entity.place = { site: analysis.site(line), relation, holder, cell };
}

function entitiesIn(analysis: Analysis, hole: Hole | undefined, line: Node): EntityId[] {
  return present(itemsOf(hole).map((item) => resolveEntity(analysis, item, line, item.spec.kinds)));
}

function tie(analysis: Analysis, entities: OpenEntity[], id: EntityId, line: ValidNode): void {
  const entity = byId(entities, id);
  switch (line.form) {
    case 'placement':
    case 'starts-in': {
      const [holder, ...others] = resolveEntities(analysis, line.holes.holder, line);
      const relation = line.form === 'placement' ? line.holes.relation.text : 'in';
      if (holder !== undefined) place(analysis, entities, id, relation, holder, line);
      if (line.form === 'placement') others.push(...entitiesIn(analysis, line.holes.also, line));
      if (others.length > 0) entity.alsoIn = [...(entity.alsoIn ?? []), ...others];
      return;
    }
    case 'possession':
      for (const thing of entitiesIn(analysis, line.holes.things, line))
        place(analysis, entities, thing, line.holes.relation.text === 'wears' ? 'worn' : 'carried', id, line);
      return;
    case 'containing':
      if (entity.kind !== 'region')
        return analysis.error(
          'containing-non-region',
          'Only a region lists what it contains. Write “in” or “on” in each thing’s own block.',
          line.head,
        );
      return entitiesIn(analysis, line.holes.members, line).forEach((member) =>
        joinRegion(analysis, entities, member, id, line),
      );
    case 'barrier':
    case 'deadly':
      if (entity.kind !== 'room')
        return analysis.error(
          'exit-non-room',
          `Only a room has ways out. Add “a room” to ${quote(entity.name)}.`,
          line.head,
        );
      return void (entity.barriers = [...entity.barriers, ...present([barrierOf(analysis, line)])]);
    case 'passage':
      return void (entity.passages = [
        ...(entity.passages ?? []),
        ...present([passageOf(analysis, entities, id, line)]),
      ]);
    case 'landing':
      return void (entity.landing = {
        site: analysis.site(line),
        rooms: entitiesIn(analysis, line.holes.rooms, line),
        strategy: line.holes.strategy?.text,
      });
  }
}

/** Joins rooms, fills regions and puts things in their places. `blocks` has each entity's `create`. */
export function layOutWorld(analysis: Analysis, entities: OpenEntity[], blocks: readonly Node[]): void {
  blocks.forEach((create, id) => {
    for (const line of exitNodes(create)) connect(analysis, entities, id, line);
    for (const line of create.children) if (isValid(line)) tie(analysis, entities, id, line);
  });
  for (const create of blocks) for (const row of ungroupedRows(create)) connectRow(analysis, entities, row);
  limitNesting(analysis, entities);
}
