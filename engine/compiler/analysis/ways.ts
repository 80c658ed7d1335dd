import { type Direction, OPPOSITES } from '../../language/words';
import type { Barrier, Entity, Exit, Passage } from '../program/entity';
import { byId, type EntityId } from '../program/ids';
import { childOf, childrenOf, hasHole, type Hole, isValid, itemsOf, type Node, type ValidNode } from '../syntax/tree';
import { quote } from '../text/wording';
import { type Analysis, present } from './analysis';
import { gateOf, lowerHoles } from './conditions';
import { lineOfSite } from './declare';
import { entitiesCalled, resolveEntity } from './entity-names';
import { admissionOf } from './transport';

/** Exits, passages and what bars them. */

/** An entity while its ties to the others are still being made. */
export type OpenEntity = { -readonly [K in keyof Entity]: Entity[K] };

/** A room's exits, whether each has a line or several share one. */
export function exitNodes(create: Node): Node<'exit'>[] {
  const exits: Node<'exit'>[] = [];
  for (const line of create.children) {
    if (line.form === 'exit') exits.push(line);
    else if (line.form === 'exits') for (const { node } of itemsOf(line.holes.exits)) exits.push(node);
  }
  return exits;
}

function setExit(room: OpenEntity, exit: Exit): void {
  const others = room.exits.filter(({ direction }) => direction !== exit.direction);
  others.push(exit);
  room.exits = others;
}

export function nameOf(entities: readonly Entity[], id: EntityId): string {
  return quote(byId(entities, id).name);
}

/** A room of that name comes first, as it did before there were vehicles. */
function leadsOutside(analysis: Analysis, to: Hole): boolean {
  return to.text === 'outside' && entitiesCalled(analysis, to.text).length === 0;
}

/** Where an exit or a passage of the room `from` leads. Nothing if a name in it is wrong. */
function endsOf(
  analysis: Analysis,
  from: EntityId,
  line: ValidNode<'exit' | 'passage'>,
): Pick<Exit, 'to' | 'door' | 'isOutside'> | undefined {
  const isOutside = leadsOutside(analysis, line.holes.to) || undefined;
  const to = isOutside ? from : resolveEntity(analysis, line.holes.to, line, ['room']);
  const door = line.holes.door && resolveEntity(analysis, line.holes.door, line, ['door']);
  return to === undefined || (line.holes.door && door === undefined) ? undefined : { to, door, isOutside };
}

export function connect(analysis: Analysis, entities: OpenEntity[], from: EntityId, line: Node<'exit'>): void {
  if (!isValid(line)) return void lowerHoles(analysis, line);
  const [ends, gate] = [endsOf(analysis, from, line), gateOf(analysis, line)];
  const room = byId(entities, from);
  if (!ends) return;
  if (room.kind !== 'room')
    return analysis.error('exit-non-room', `Only a room has exits. Add “a room” to ${quote(room.name)}.`, line.head);
  const [direction, { to, door, isOutside }] = [line.holes.direction.text, ends];
  const far = byId(entities, to);
  const own = room.exits.find((exit) => exit.direction === direction);
  if (own && !own.inferred)
    return analysis.error(
      'duplicate-direction',
      `There is already a way ${direction} from here, on ${lineOfSite(analysis, own.site, line)}.`,
      line.head,
    );
  if (own?.to === to && own.door !== door)
    return analysis.error(
      'door-mismatch',
      `${quote(far.name)} describes this same way ${own.door === undefined ? 'with no door' : `through ${nameOf(entities, own.door)}`}. Make the two lines agree, or remove this one.`,
      line.head,
    );
  const doorway = door === undefined ? undefined : byId(entities, door);
  if (doorway?.sides && line.holes.door && own?.door !== door)
    return analysis.error(
      'door-reused',
      `${quote(doorway.name)} already joins ${doorway.sides.map((side) => nameOf(entities, side)).join(' and ')}.`,
      line.holes.door.span,
    );
  if (doorway) doorway.sides ??= [from, to];
  const oneWay =
    isOutside ??
    [line, line.parent, line.parent?.parent].some((one) => one && hasHole(one, 'oneWay') && one.holes.oneWay);
  const admits = admissionOf(analysis, line, line.holes.admits);
  const site = analysis.site(line);
  const way = (heading: Direction, end: EntityId, inferred: boolean): Exit => ({
    site,
    direction: heading,
    to: end,
    inferred,
    door,
    while: gate,
    oneWay: oneWay || undefined,
    isOutside,
    admits,
  });
  setExit(room, way(direction, to, false));
  const back = far.exits.find((exit) => exit.direction === OPPOSITES[direction]);
  if (oneWay || back?.to === from) return;
  // Sharpee joins rooms in written order, and each line claims both ends.
  if (back)
    analysis.warn(
      'exit-replaced',
      `The way back from this exit replaces the way ${back.direction} from ${quote(far.name)} to ${nameOf(entities, back.to)}.`,
      line.head,
    );
  setExit(far, way(OPPOSITES[direction], from, true));
}

export function barrierOf(
  analysis: Analysis,
  line: Node<'barrier' | 'deadly' | 'passage-barrier'>,
): Entity['barriers'][number] | undefined {
  const holes: (Omit<Barrier, 'site' | 'kind'> & { barrier?: Barrier['kind']; direction?: Direction }) | undefined =
    lowerHoles(analysis, line);
  if (!holes) return undefined;
  const { barrier = 'deadly', direction, phrase } = holes;
  return { site: analysis.site(line), kind: barrier, direction, while: holes.while, phrase };
}

export function passageOf(
  analysis: Analysis,
  entities: OpenEntity[],
  from: EntityId,
  node: ValidNode<'passage'>,
): Passage | undefined {
  const ends = endsOf(analysis, from, node);
  if (ends?.door !== undefined) byId(entities, ends.door).sides ??= [from, ends.to];
  const gate = childOf(node, 'passage-gate');
  const patterns = childrenOf(childOf(node, 'grammar'), 'pattern').flatMap(({ holes }) => holes.pattern?.text ?? []);
  if (patterns.length === 0)
    analysis.error('missing-grammar', 'A passage needs a “grammar” block that says what the player types.', node.head);
  const barriers = present(childrenOf(node, 'passage-barrier').map((line) => barrierOf(analysis, line)));
  return ends && { site: analysis.site(node), ...ends, patterns, barriers, while: gate && gateOf(analysis, gate) };
}

export function connectRow(analysis: Analysis, entities: OpenEntity[], row: Node<'exit-row'>): void {
  const from = row.holes.room && resolveEntity(analysis, row.holes.room, row, ['room']);
  if (from !== undefined) for (const { node } of itemsOf(row.holes.exits)) connect(analysis, entities, from, node);
}
