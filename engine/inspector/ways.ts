import type { Model } from '../compiler/analysis/model';
import type { Barrier, Entity } from '../compiler/program/entity';
import type { Node } from '../compiler/syntax/tree';
import type { Span } from '../compiler/text/span';
import { hasDirection } from '../language/dialect';
import { type Direction, DIRECTIONS } from '../language/words';

interface Way {
  readonly node: Node;
  readonly direction: Direction;
}

/** A room's ways out. */
export interface Ways {
  /** A way back that the other room's line implies is selected by its `farEnd`: this room's name in that line. */
  readonly exits: readonly (Way & {
    readonly to: string;
    readonly door: string | undefined;
    readonly farEnd: Span | undefined;
  })[];
  readonly barriers: readonly (Way & Pick<Barrier, 'kind'>)[];
  /** The directions that have no exit. */
  readonly free: readonly Direction[];
}

export function waysOf({ sites, draft, dialect }: Model, { exits, barriers }: Entity): Ways {
  const isTaken = (way: Direction): boolean => exits.some(({ direction }) => direction === way);
  return {
    exits: exits.flatMap(({ site, direction, to, door }) => {
      const [node, far] = [sites[site], draft.entities[to]];
      const farEnd =
        node?.form === 'exit' && node.holes.direction?.text !== direction ? node.holes.to?.span : undefined;
      return node && far ? [{ node, direction, farEnd, to: far.name, door: draft.entities[door ?? -1]?.name }] : [];
    }),
    barriers: barriers.flatMap(({ site, direction, kind }) => {
      const node = sites[site];
      return node && direction ? [{ node, direction, kind }] : [];
    }),
    free: DIRECTIONS.filter((way) => hasDirection(dialect, way) && !isTaken(way)),
  };
}
