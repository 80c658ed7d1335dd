import type { FormId } from '../../language/forms';
import type { Movement } from '../../language/transport-words';
import type { Entity } from '../program/entity';
import { byId } from '../program/ids';
import type { Vehicle } from '../program/transport';
import type { NodeSpec } from '../syntax/print';
import { childOf, type Node } from '../syntax/tree';
import { DEFAULT_SIZE } from './transport';

/** The lines that a vehicle or an expanse can have, and those that it must. */

const MOVING: readonly Movement[] = ['line', 'streets', 'compass', 'flight', 'open'];

/** The movements for which each of a vehicle's lines means anything. */
export const VEHICLE_LINES = {
  movement: ['none', ...MOVING],
  seating: ['none', ...MOVING],
  'driven-by': MOVING,
  'command-sets': ['streets', 'compass', 'flight', 'open'],
  stops: ['line'],
  'line-direction': ['line'],
  position: ['line'],
  destinations: ['flight'],
  pace: ['line', 'compass', 'flight', 'open'],
  stride: ['open'],
  sails: ['open'],
  'sails-start': ['open'],
  sailing: ['open'],
  aboard: ['none', ...MOVING],
  'boarded-through': ['none', ...MOVING],
} as const satisfies Partial<Record<FormId, readonly Movement[]>>;

export const EXPANSE_LINES: readonly FormId[] = ['size', 'visibility', 'drift', 'wind', 'landmarks'];

const DEFAULT_SIGHT = 4;

/** Lines as the studio first writes them. */
export const SIZE_LINE: NodeSpec = { form: 'size', holes: DEFAULT_SIZE };
export const DRIFT_LINE: NodeSpec = { form: 'drift', holes: { turns: 2 } };
export const AFAR_LINE: NodeSpec = { form: 'seen-from-afar', holes: { text: 'a shape in the distance' } };

/** The lines that Sharpee needs of a vehicle, each as it plays without it. One with no default is only its form. */
export function neededLines(create: Node, vehicle: Vehicle): (NodeSpec | FormId)[] {
  const { movement, drive, commands, aboard, sails, sailing } = vehicle;
  const isTimed = movement !== 'streets' && drive !== 'state' && !sailing;
  const lines: (NodeSpec | FormId | false)[] = [
    { form: 'movement', holes: { movement } },
    aboard.length > 0 ? 'boarded-through' : { form: 'seating', holes: { relation: 'in' } },
    movement !== 'none' && { form: 'driven-by', holes: { drive } },
    commands.length > 0 && { form: 'command-sets', holes: { sets: [...commands] } },
    movement === 'line' && 'stops',
    movement === 'line' && { form: 'line-direction', holes: { way: 'both' } },
    movement === 'line' && drive === 'state' && 'position',
    movement === 'flight' && 'destinations',
    movement !== 'none' && isTimed && { form: 'pace', holes: { turns: '1' } },
    movement === 'open' && { form: 'stride', holes: { units: '1' } },
    movement === 'open' && { form: 'sight', holes: { units: String(DEFAULT_SIGHT) } },
    movement === 'open' && AFAR_LINE,
    sails[0] !== undefined && { form: 'sails-start', holes: { setting: sails[0] } },
  ];
  return lines.filter((line) => line !== false).filter((line) => !childOf(create, formOf(line)));
}

/** Whether some room aboard has an exit or a passage to outside, or to a room that is not aboard. */
export function hasWayOff(entities: readonly Entity[], { aboard }: Vehicle): boolean {
  return aboard.some((id) => {
    const { exits, passages = [] } = byId(entities, id);
    return [...exits, ...passages].some(({ to, isOutside }) => isOutside === true || !aboard.includes(to));
  });
}

/** It starts on an expanse, or in one of its landmarks. */
export function isAfloat(entities: readonly Entity[], { place }: Entity): boolean {
  return entities.some(
    ({ expanse }, id) =>
      expanse && (id === place?.holder || expanse.landmarks.some(({ room }) => room === place?.holder)),
  );
}

export const formOf = (line: NodeSpec | FormId): FormId => (typeof line === 'string' ? line : line.form);
