import type { Port } from '../../../engine/graphs/board';
import { compassPoint, type PlacedCard, portHeight } from '../../../engine/graphs/layout/wiring';
import type { Point } from '../../../engine/graphs/world/layout/frames';
import { STEPS } from '../../../engine/graphs/world/layout/grid';
import { DIRECTIONS } from '../../../engine/language/words';

/** One of a card's handles. Its point is from the card's corner. */
export interface CardPort extends Point {
  readonly id: string;
  /** The card or row that it is on. */
  readonly item: string;
  readonly port: Port | undefined;
}

export const portId = (side: 'in' | 'out', row = ''): string => `${side} ${row}`;

export function compassId({ x, y }: Point): string | undefined {
  return DIRECTIONS.find((direction) => STEPS[direction]?.x === x && STEPS[direction].y === y);
}

/** On the map a room has one for each point of the compass. Elsewhere a card has one on each side, used or not. */
export function portsOf(card: PlacedCard, compass: boolean): CardPort[] {
  const { id: item, width, height } = card;
  const sided = (side: 'in' | 'out', port: Port | undefined, row?: string): CardPort => ({
    id: portId(side, row),
    item: row ?? item,
    port,
    x: side === 'in' ? 0 : width,
    y: portHeight(card, row),
  });
  const own = compass
    ? DIRECTIONS.flatMap((direction): CardPort[] => {
        const step = STEPS[direction];
        const port =
          card.holds === 'things' && !card.isExpanse
            ? ({ type: 'place', label: direction, control: { control: 'exit', direction } } as const)
            : undefined;
        return step ? [{ ...compassPoint({ x: 0, y: 0, width, height }, step), id: direction, item, port }] : [];
      })
    : [sided('in', card.in), sided('out', card.out)];
  return [
    ...own,
    ...card.rows.flatMap((row) =>
      (['in', 'out'] as const).flatMap((side) => (row[side] ? sided(side, row[side], row.id) : [])),
    ),
  ];
}
