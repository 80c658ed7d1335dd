import {
  AFAR_LINE,
  EXPANSE_LINES,
  hasWayOff,
  isAfloat,
  neededLines,
  SIZE_LINE,
  VEHICLE_LINES,
} from '../compiler/analysis/transport-needs';
import type { Entity } from '../compiler/program/entity';
import type { Cell, Vehicle } from '../compiler/program/transport';
import type { NodeSpec } from '../compiler/syntax/print';
import { childOf, type Node } from '../compiler/syntax/tree';
import type { Dialect } from '../language/dialect';
import type { FormId } from '../language/forms';
import type { Movement } from '../language/transport-words';
import type { Kind } from '../language/words';
import { type Draft, refuse } from './drafting';
import { writtenName } from './names';

/** The lines that a vehicle or an expanse lacks, and those that it has no use for. */

export const isTransportKind = (kind: Kind): boolean => kind === 'vehicle' || kind === 'expanse';

export const needsChord4 = (dialect: Dialect, kind: Kind): boolean => isTransportKind(kind) && dialect < '4.1';

export function checkTransportKind({ dialect }: Draft, kind: Kind): void {
  if (needsChord4(dialect, kind)) refuse('Vehicles and expanses need Chord 4. Convert the project to it under Export.');
}

const movementsFor = ({ form }: Node): readonly Movement[] | undefined =>
  VEHICLE_LINES[form as keyof typeof VEHICLE_LINES];

/** The lines of a block that are for a vehicle or an expanse, which it is not, or for another movement. */
export function idleTransportLines(create: Node, { vehicle, expanse }: Entity): Node[] {
  return create.children.filter((line) => {
    const movements = movementsFor(line);
    if (!movements) return EXPANSE_LINES.includes(line.form) && !expanse;
    if (!vehicle || !movements.includes(vehicle.movement)) return true;
    if (line.form === 'position') return vehicle.drive !== 'state';
    if (line.form === 'pace') return vehicle.drive === 'state' || vehicle.sailing !== undefined;
    if (line.form === 'command-sets') return vehicle.drive !== 'player';
    if (line.form === 'seating' || line.form === 'boarded-through')
      return (line.form === 'seating') === vehicle.aboard.length > 0;
    return (line.form === 'sailing' || line.form === 'sails-start') && vehicle.sails.length === 0;
  });
}

/** The first cell with nothing on it. */
export function freeCell({ entities }: { readonly entities: readonly Entity[] }, sea: Entity): Cell {
  const { width = 1, height = 1, landmarks = [] } = sea.expanse ?? {};
  const placed = entities.flatMap(({ place }) => (entities[place?.holder ?? -1] === sea && place?.cell) || []);
  const taken = new Set([...landmarks, ...placed].map(({ x, y }) => y * width + x));
  let at = 0;
  while (taken.has(at) && at < width * height - 1) at++;
  return { x: at % width, y: Math.floor(at / width) };
}

function sailingTable([furled, ...others]: readonly string[]): NodeSpec {
  const band = (least: number, most: number, pace: string): NodeSpec => ({
    form: 'sailing-band',
    holes: {
      least: String(least),
      most: String(most),
      paces: [`${furled} stopped`, ...others.map((setting) => `${setting} ${pace}`)],
    },
  });
  const calm: NodeSpec = { form: 'sailing-calm', holes: { pace: 'stopped' } };
  return {
    form: 'sailing',
    children: [band(0, 44, 'stopped'), band(45, 119, '2 turns'), band(120, 180, '1 turn'), calm],
  };
}

function linesToAdd(draft: Draft, create: Node, { place }: Entity, vehicle: Vehicle): NodeSpec[] {
  const { entities } = draft.model.draft;
  const written = (id = -1): string | undefined => entities[id] && writtenName(entities[id]);
  const home = entities[place?.holder ?? -1]?.kind === 'room' ? written(place?.holder) : undefined;
  const [firstStop, firstAboard] = [written(vehicle.calls[0]), written(vehicle.aboard[0])];
  const filled = (form: FormId): NodeSpec | '' | undefined => {
    if (form === 'boarded-through') return firstAboard && { form, holes: { room: firstAboard } };
    if (form !== 'position') return home && { form, holes: { rooms: [home] } };
    return firstStop && { form, children: [{ form: 'position-otherwise', holes: { stop: firstStop } }] };
  };
  const needed = neededLines(create, vehicle).flatMap((line) => (typeof line === 'string' ? filled(line) : line) || []);
  const lacksTable = vehicle.sails.length > 0 && !childOf(create, 'sailing');
  return lacksTable ? [...needed.filter(({ form }) => form !== 'pace'), sailingTable(vehicle.sails)] : needed;
}

const WAYS_OFF = ['west', 'east', 'north', 'south', 'up', 'down'] as const;

/** The next lines that are missing, each with the block that needs it. */
export function missingLines(draft: Draft, create: Node, entity: Entity): [Node, NodeSpec][] {
  const { entities } = draft.model.draft;
  const blockOf = ({ site }: Entity): Node | undefined => draft.model.sites[site];
  const { vehicle, expanse } = entity;
  if (vehicle && !childOf(create, 'movement'))
    return [[create, { form: 'movement', holes: { movement: isAfloat(entities, entity) ? 'open' : 'line' } }]];
  if (vehicle) {
    const calm = vehicle.sails.length > 0 ? entities.flatMap((one) => (one.expanse && blockOf(one)) || []) : [];
    const cabin = entities[vehicle.boardedThrough ?? -1];
    const way =
      cabin &&
      !hasWayOff(entities, vehicle) &&
      WAYS_OFF.find((one) => !cabin.exits.some(({ direction }) => direction === one));
    const cabinBlock = way && blockOf(cabin);
    const wayOff: [Node, NodeSpec][] =
      cabinBlock && !cabinBlock.grouped
        ? [[cabinBlock, { form: 'exit', holes: { direction: way, to: 'outside' } }]]
        : [];
    const wind: NodeSpec = { form: 'wind', holes: { direction: 'west' } };
    return [
      ...linesToAdd(draft, create, entity, vehicle).map((line): [Node, NodeSpec] => [create, line]),
      ...wayOff,
      ...calm.flatMap((sea): [Node, NodeSpec][] => (childOf(sea, 'wind') ? [] : [[sea, wind]])),
    ];
  }
  if (!expanse) return [];
  const unseen = expanse.landmarks.flatMap(({ room }) => {
    const block = entities[room] && !entities[room].seenFromAfar ? blockOf(entities[room]) : undefined;
    return block && !block.grouped ? block : [];
  });
  return [
    ...(childOf(create, 'size') ? [] : [[create, SIZE_LINE] satisfies [Node, NodeSpec]]),
    ...unseen.map((room): [Node, NodeSpec] => [room, AFAR_LINE]),
  ];
}
