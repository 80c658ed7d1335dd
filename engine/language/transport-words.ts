import { type Direction, DIRECTIONS } from './words';

/** The closed sets of words for vehicles, expanses and sailing. */

export const MOVEMENTS = ['none', 'line', 'streets', 'compass', 'flight', 'open'] as const;
export type Movement = (typeof MOVEMENTS)[number];

export const DRIVES = ['state', 'control', 'player'] as const;
export type Drive = (typeof DRIVES)[number];

export const COMMAND_SETS = ['compass', 'destinations', 'naval', 'coordinates'] as const;
export type CommandSet = (typeof COMMAND_SETS)[number];

/** Clockwise from north, 45 degrees apart. */
export const COMPASS = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
] as const satisfies readonly Direction[];

/** Each takes a third of the looker's sight, nearest first. */
export const SIGHT_BANDS = ['close by', 'in the distance', 'on the horizon'] as const;

/** In an `admits` list, this stands for any thing that is pushed. */
export const PUSHING = 'pushing';

/** The wind of a calm, and the heading of a vehicle that has none. */
export const NO_BEARING = -1;

/** Degrees from north. Up, down, in and out have numbers of their own, above 359. */
export function bearingOf(direction: Direction): number {
  const point = (COMPASS as readonly Direction[]).indexOf(direction);
  return point < 0 ? 360 + DIRECTIONS.indexOf(direction) : point * 45;
}
