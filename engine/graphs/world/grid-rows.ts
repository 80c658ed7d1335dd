import type { Model } from '../../compiler/analysis/model';
import type { Entity } from '../../compiler/program/entity';
import type { Expanse } from '../../compiler/program/transport';
import type { Board, CardRow, GridMark } from '../board';

const [MOST_SIDE, MOST_CELL] = [194, 28];

export const gridId = (key: string): string => `${key}#grid`;

/** An expanse's cells, with a line under them for each landmark. */
export function gridRows(board: Board, model: Model, key: string, sea: Entity, expanse: Expanse): CardRow[] {
  const { entities } = model.draft;
  const { width, height } = expanse;
  const landmarks = expanse.landmarks.map(({ room, x, y, site }, at) => {
    const [name = '', sign] = [entities[room]?.name, String(at + 1)];
    const row = board.row(
      {
        id: `${key}#landmark ${name}#${at}`,
        text: `${sign}. ${name}`,
        chips: [{ text: `${x}, ${y}`, tone: 'neutral' }],
      },
      model.sites[site],
    );
    return { row, mark: { line: row.id, name, sign, x, y, isLandmark: true } };
  });
  const afloat = entities.flatMap(({ name, place, vehicle }): GridMark[] => {
    const line = place && model.sites[place.site];
    if (!line || !place.cell || entities[place.holder] !== sea) return [];
    const id = `${key}#afloat ${name}`;
    board.nodes.set(id, line);
    return [{ line: id, name, sign: vehicle ? '▲' : '•', ...place.cell, isLandmark: false }];
  });
  const cell = Math.min(MOST_CELL, MOST_SIDE / Math.max(width, height));
  const marks = [...landmarks.map(({ mark }) => mark), ...afloat];
  return [{ id: gridId(key), text: '', grid: { width, height, cell, marks } }, ...landmarks.map(({ row }) => row)];
}
