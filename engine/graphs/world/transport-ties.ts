import type { Model } from '../../compiler/analysis/model';
import { roomOf } from '../../compiler/analysis/starting-places';
import type { EntityId } from '../../compiler/program/ids';
import type { Expanse, Landmark } from '../../compiler/program/transport';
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

/** Every step, from the one that points most nearly this way. */
function stepsToward(way: Cell): Cell[] {
  const nearness = ({ x, y }: Cell): number => (x * way.x + y * way.y) / Math.hypot(x, y);
  return Object.values(STEPS).sort((a, b) => nearness(b) - nearness(a));
}

/** The side of the grid that a landmark is on, and the two beside that. Its middle has no side, and takes any. */
function sidesOf({ width, height }: Expanse, { x, y }: Landmark): Cell[] {
  const way = { x: (x + 0.5) / width - 0.5, y: 0.5 - (y + 0.5) / height };
  return stepsToward(way).slice(0, way.x === 0 && way.y === 0 ? undefined : 3);
}

export function transportTies(model: Model): KeyedTie[] {
  const tie = (from: EntityId | undefined, to: EntityId, steps: readonly Cell[]): KeyedTie[] =>
    from === undefined ? [] : [{ from: keyOfEntity(model, from), to: keyOfEntity(model, to), steps }];
  return model.draft.entities.flatMap(({ vehicle, expanse }, id) => {
    if (expanse) return expanse.landmarks.flatMap((landmark) => tie(id, landmark.room, sidesOf(expanse, landmark)));
    if (!vehicle) return [];
    const { calls, aboard, boardedThrough } = vehicle;
    const berth = roomOf(model, id);
    return [
      ...pairsOf(calls).flatMap(([from, to], leg) => tie(from, to, stepsToward(WINDING[leg % WINDING.length] ?? EAST))),
      ...aboard.flatMap((room) => tie(room === boardedThrough ? berth : boardedThrough, room, stepsToward(SOUTH))),
    ];
  });
}
