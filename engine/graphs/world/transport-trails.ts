import type { Model } from '../../compiler/analysis/model';
import { roomOf } from '../../compiler/analysis/starting-places';
import type { EntityId } from '../../compiler/program/ids';
import { pairsOf } from '../pairs';
import type { Trail } from './graph';
import { keyOfEntity } from './keys';

/** Each vehicle's route and way aboard, and each expanse's ways to its landmarks. */
export function transportTrails(model: Model): Trail[] {
  const { entities } = model.draft;
  return entities.flatMap(({ name, vehicle, expanse }, id) => {
    const owner = keyOfEntity(model, id);
    const trail = (
      kind: Trail['kind'],
      index: number,
      ends: readonly (EntityId | undefined)[],
      rest: Pick<Trail, 'label' | 'site' | 'isBothWays'>,
    ): Trail[] => {
      const [from, to] = ends.map((end) =>
        end !== undefined && entities[end]?.kind === 'room' ? keyOfEntity(model, end) : undefined,
      );
      return from && to && from !== to
        ? [{ id: `${kind}:${index}:${owner}`, kind, index, owner, from, to, ...rest }]
        : [];
    };
    if (expanse)
      return expanse.landmarks.flatMap(({ room, site }, at) =>
        trail('landmark', at, [id, room], { label: `${at + 1}`, site, isBothWays: true }),
      );
    if (!vehicle) return [];
    return [
      ...pairsOf(vehicle.calls).flatMap((ends, leg) =>
        trail('route', leg, ends, { label: name, isBothWays: !vehicle.isOneWay }),
      ),
      ...trail('aboard', 0, [roomOf(model, id), vehicle.boardedThrough], { label: `aboard ${name}`, isBothWays: true }),
    ];
  });
}
