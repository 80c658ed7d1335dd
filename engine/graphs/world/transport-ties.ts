import type { Model } from '../../compiler/analysis/model';
import { roomOf } from '../../compiler/analysis/starting-places';
import type { EntityId } from '../../compiler/program/ids';
import type { Expanse } from '../../compiler/program/transport';
import { pairsOf } from '../pairs';
import { keyOfEntity } from './keys';
import { type Cell, STEPS, type Tie } from './layout/grid';

/** Where the map would put landmarks, stops and rooms aboard, which no exit places. */

interface KeyedTie extends Pick<Tie, 'steps'> {
  readonly from: string;
  readonly to: string;
}

/** Rows of the map grow southwards. */
const [EAST, SOUTH, WEST] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
/** A route winds down the map, three stops to a row. */
const WINDING = [EAST, EAST, SOUTH, WEST, WEST, SOUTH];

/** The cosine of the angle between two ways, or 0 where one is no way at all. */
const nearness = (a: Cell, b: Cell): number =>
  (a.x * b.x + a.y * b.y) / (Math.hypot(a.x, a.y) * Math.hypot(b.x, b.y) || 1);

/** Every step, from the one that points most nearly this way. */
const stepsToward = (way: Cell): Cell[] => Object.values(STEPS).sort((a, b) => nearness(b, way) - nearness(a, way));

/**
 * Each landmark with the side of the grid that it is on, and the two beside that. One in the middle takes any side.
 * Those that lie most squarely on their side come first, and so get it.
 */
function sidesOf({ width, height, landmarks }: Expanse): { room: EntityId; steps: Cell[] }[] {
  const sided = landmarks.map(({ room, x, y }) => {
    const way = { x: (x + 0.5) / width - 0.5, y: 0.5 - (y + 0.5) / height };
    const steps = stepsToward(way);
    const fit = nearness(steps[0] ?? way, way);
    return { room, fit, steps: fit > 0 ? steps.slice(0, 3) : steps };
  });
  return sided.sort((a, b) => b.fit - a.fit);
}

export function transportTies(model: Model): KeyedTie[] {
  const tie = (from: EntityId | undefined, to: EntityId, steps: readonly Cell[]): KeyedTie[] =>
    from === undefined ? [] : [{ from: keyOfEntity(model, from), to: keyOfEntity(model, to), steps }];
  return model.draft.entities.flatMap(({ vehicle, expanse }, id) => {
    if (expanse) return sidesOf(expanse).flatMap(({ room, steps }) => tie(id, room, steps));
    if (!vehicle) return [];
    const { calls, aboard, boardedThrough } = vehicle;
    const berth = roomOf(model, id);
    return [
      ...pairsOf(calls).flatMap(([from, to], leg) => tie(from, to, stepsToward(WINDING[leg % WINDING.length] ?? EAST))),
      ...aboard.flatMap((room) => tie(room === boardedThrough ? berth : boardedThrough, room, stepsToward(SOUTH))),
    ];
  });
}
