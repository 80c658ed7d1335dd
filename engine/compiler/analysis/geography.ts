import { MAX_NESTING } from '../../language/limits';
import { type Direction, OPPOSITES, type Strategy } from '../../language/words';
import type { Barrier, Entity, Exit, Passage, Placement } from '../program/entity';
import type { EntityId } from '../program/ids';
import type { Condition } from '../program/rules';
import { childOf, childrenOf, holeItems, holeText, type Node } from '../syntax/tree';
import { type Paced, pacedEach } from '../text/paced';
import { quote } from '../text/wording';
import { type Analysis, present } from './analysis';
import { gateOf, lowerLine } from './conditions';
import { lineOf } from './declare';
import { resolveEntity } from './entity-names';

/** An entity while its ties to the others are still being made. */
export type OpenEntity = { -readonly [K in keyof Entity]: Entity[K] };

/** A room's exits, whether each has a line or several share one. */
export function exitNodes(create: Node): Node[] {
  const exits: Node[] = [];
  for (const line of create.children) {
    if (line.form === 'exit') exits.push(line);
    else if (line.form === 'exits') for (const { node } of holeItems(line, 'exits')) exits.push(node!);
  }
  return exits;
}

function setExit(room: OpenEntity, exit: Exit): void {
  room.exits = [...room.exits.filter(({ direction }) => direction !== exit.direction), exit];
}

function connect(analysis: Analysis, entities: OpenEntity[], from: EntityId, line: Node): void {
  const holes = lowerLine(analysis, line);
  const room = entities[from]!;
  if (!holes) return;
  if (room.kind !== 'room')
    return analysis.error('exit-non-room', `Only a room has exits. Add “a room” to ${quote(room.name)}.`, line.head);
  const [direction, to] = [holes.direction as Direction, holes.to as EntityId];
  const far = entities[to]!;
  const own = room.exits.find((exit) => exit.direction === direction);
  if (own && !own.inferred)
    return analysis.error(
      'duplicate-direction',
      `There is already a way ${direction} from here, on ${lineOf(analysis, analysis.sites[own.site]!, line)}.`,
      line.head,
    );
  const door = holes.door as EntityId | undefined;
  if (own?.to === to && own.door !== door)
    return analysis.error(
      'door-mismatch',
      `${quote(far.name)} describes this same way ${own.door === undefined ? 'with no door' : `through ${quote(entities[own.door]!.name)}`}. Make the two lines agree, or remove this one.`,
      line.head,
    );
  const sides = door === undefined ? undefined : entities[door]!.sides;
  if (sides && own?.door !== door)
    return analysis.error(
      'door-reused',
      `${quote(entities[door!]!.name)} already joins ${quote(entities[sides[0]]!.name)} and ${quote(entities[sides[1]]!.name)}.`,
      line.holes.door!.span,
    );
  if (door !== undefined) entities[door]!.sides ??= [from, to];
  const oneWay = holes.oneWay !== undefined || line.parent?.holes.oneWay !== undefined;
  const way = (heading: Direction, end: EntityId, inferred: boolean): Exit => ({
    site: analysis.site(line),
    direction: heading,
    to: end,
    inferred,
    ...(door !== undefined && { door }),
    ...(holes.while !== undefined && { while: holes.while as Condition }),
    ...(oneWay && { oneWay: true }),
  });
  setExit(room, way(direction, to, false));
  const back = far.exits.find((exit) => exit.direction === OPPOSITES[direction]);
  if (oneWay || back?.to === from) return;
  // Sharpee joins rooms in written order, and each line claims both ends.
  if (back)
    analysis.warn(
      'exit-replaced',
      `The way back from this exit replaces the way ${back.direction} from ${quote(far.name)} to ${quote(entities[back.to]!.name)}.`,
      line.head,
    );
  setExit(far, way(OPPOSITES[direction], from, true));
}

function barrierOf(analysis: Analysis, line: Node): (Barrier & { direction?: Direction }) | undefined {
  const holes = lowerLine(analysis, line);
  if (!holes) return undefined;
  const { barrier = 'deadly', ...rest } = holes;
  return { site: analysis.site(line), kind: barrier, ...rest } as Barrier;
}

function passageOf(analysis: Analysis, node: Node): Passage | undefined {
  const to = node.holes.to && resolveEntity(analysis, node.holes.to, node, ['room']);
  const gate = childOf(node, 'passage-gate');
  const patterns = childOf(node, 'grammar')?.children.flatMap((pattern) => holeText(pattern, 'pattern') ?? []) ?? [];
  if (patterns.length === 0)
    analysis.error('missing-grammar', 'A passage needs a “grammar” block that says what the player types.', node.head);
  const barriers = present(childrenOf(node, 'passage-barrier').map((line) => barrierOf(analysis, line)));
  return to === undefined
    ? undefined
    : { site: analysis.site(node), to, patterns, barriers, ...(gate && gateOf(analysis, gate)) };
}

/** An entity and what lies around it, innermost first, as far as just past the limit on nesting. */
function outwardFrom(entities: readonly OpenEntity[], id: EntityId): EntityId[] {
  const chain: EntityId[] = [];
  for (
    let at: EntityId | undefined = id;
    at !== undefined && chain.length <= MAX_NESTING + 1;
    at = entities[at]!.place?.holder ?? entities[at]!.region?.entity
  )
    chain.push(at);
  return chain;
}

/** Cuts every tie past the limit, so that nothing later walks a chain without end, and reports the first. */
function limitNesting(analysis: Analysis, entities: OpenEntity[]): void {
  const deep = entities.filter(
    (entity, id) => (entity.place ?? entity.region) && outwardFrom(entities, id).length > MAX_NESTING + 1,
  );
  const line = analysis.sites[(deep[0]?.place ?? deep[0]?.region)?.site ?? -1];
  if (line)
    analysis.error('too-deep', `${quote(deep[0]!.name)} is inside more than ${MAX_NESTING} other things.`, line.head);
  for (const entity of deep) entity.place = entity.region = undefined;
}

function joinRegion(analysis: Analysis, entities: OpenEntity[], member: EntityId, region: EntityId, line: Node): void {
  const entity = entities[member]!;
  if (entity.region)
    return analysis.error(
      'region-double-membership',
      `${quote(entity.name)} is already in ${quote(entities[entity.region.entity]!.name)}. Put one region inside the other instead.`,
      line.head,
    );
  if (outwardFrom(entities, region).includes(member))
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
  const [entity, outer] = [entities[thing]!, entities[holder]!];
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
      `${quote(entity.name)} is already placed, on ${lineOf(analysis, analysis.sites[earlier.site]!, line)}.`,
      line.head,
    );
  if (earlier?.relation === 'worn') return;
  if (outwardFrom(entities, holder).includes(thing))
    return analysis.error('placement-cycle', `${quote(entity.name)} would be inside itself.`, line.head);
  if (relation === 'worn' && !entity.traits.wearable)
    return analysis.error(
      'worn-not-wearable',
      `${quote(entity.name)} needs the trait “wearable” to be worn.`,
      line.head,
    );
  entity.place = { site: analysis.site(line), relation, holder };
}

function tie(analysis: Analysis, entities: OpenEntity[], id: EntityId, line: Node): void {
  const entity = entities[id]!;
  const named = (hole: string): EntityId[] =>
    present(holeItems(line, hole).map((item) => resolveEntity(analysis, item, line, item.spec.kinds)));
  switch (line.form) {
    case 'placement':
    case 'starts-in':
      for (const holder of named('holder'))
        place(analysis, entities, id, holeText(line, 'relation') === 'on' ? 'on' : 'in', holder, line);
      if (line.holes.also) entity.alsoIn = [...(entity.alsoIn ?? []), ...named('also')];
      return;
    case 'possession':
      return named('things').forEach((thing) =>
        place(analysis, entities, thing, holeText(line, 'relation') === 'wears' ? 'worn' : 'carried', id, line),
      );
    case 'containing':
      if (entity.kind !== 'region')
        return analysis.error(
          'containing-non-region',
          'Only a region lists what it contains. Write “in” or “on” in each thing’s own block.',
          line.head,
        );
      return named('members').forEach((member) => joinRegion(analysis, entities, member, id, line));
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
      return void (entity.passages = [...(entity.passages ?? []), ...present([passageOf(analysis, line)])]);
    case 'landing':
      return void (entity.landing = {
        site: analysis.site(line),
        rooms: named('rooms'),
        ...(line.holes.strategy && { strategy: line.holes.strategy.text as Strategy }),
      });
  }
}

/** Joins rooms, fills regions and puts things in their places. `blocks` has each entity's `create`. */
export function* layOutWorld(analysis: Analysis, entities: OpenEntity[], blocks: readonly Node[]): Paced {
  yield* pacedEach(blocks, (create, id) => {
    for (const line of exitNodes(create)) connect(analysis, entities, id, line);
    for (const line of create.children) if (!line.broken) tie(analysis, entities, id, line);
  });
  limitNesting(analysis, entities);
}
