import type { Model } from '../../compiler/analysis/model';
import { counted } from '../../compiler/text/wording';
import { type Board, CARD_WIDTH, type CardRow, type Chip, type Field, type Port } from '../board';
import type { Mark, Occupant, Room, WorldGraph } from './graph';
import { gridRows } from './grid-rows';
import { blockByKey, entityByKey } from './keys';

/** What stands in a room's card. */

export const WIDTH: number = CARD_WIDTH + 16;
const MOST_ROWS = 14;

export function nameField(key: string, text: string): Field {
  return { text, label: 'Name', edit: { by: 'name', kind: 'entity', key }, line: key };
}

function chipOf(mark: Mark): Chip {
  switch (mark.kind) {
    case 'score':
      return { text: String(mark.worth), tone: 'score' };
    case 'rules':
    case 'topics':
      return { text: counted(mark.count, mark.kind.slice(0, -1)), tone: 'rule' };
    case 'ending':
      return { text: mark.ending, tone: mark.ending === 'win' ? 'success' : 'danger' };
    case 'state':
      return { text: mark.name, tone: 'world', isState: true };
    case 'trait':
      return { text: mark.word, tone: 'neutral' };
  }
}

/** As many chips as fit beside the name. */
export function chipsFor(name: string, marks: readonly Mark[], depth = 0): Chip[] {
  let room = WIDTH - 24 - name.length * 6.6 - depth * 14;
  return marks.map(chipOf).filter(({ text }, at) => (room -= text.length * 6.2 + 16) > 0 || at === 0);
}

const USES: Port = { type: 'fact', control: { control: 'uses' } };

export function rowsOf(
  board: Board,
  model: Model,
  card: string,
  rows: readonly Occupant[],
  most = MOST_ROWS,
): CardRow[] {
  const shown = rows
    .slice(0, rows.length > most ? most - 1 : most)
    .map(({ key, name, kind, depth, marks, scenery, isPlayer }): CardRow => {
      const text = isPlayer && name === 'player' ? 'the player' : name;
      return board.row(
        {
          id: `${key}@${card}`,
          text,
          depth,
          out: USES,
          chips: chipsFor(text, marks, depth),
          ...((kind === 'container' || kind === 'supporter') && { holds: 'things' as const }),
          ...(scenery && marks.length === 0 && { style: 'quiet' as const }),
        },
        blockByKey(model, key),
      );
    });
  return shown.length < rows.length
    ? [...shown, { id: `${card}#more`, text: `and ${rows.length - shown.length} more`, style: 'quiet' }]
    : shown;
}

export function roomRows(board: Board, model: Model, room: Room, graph: WorldGraph, most = MOST_ROWS): CardRow[] {
  const rows = room.rows.flatMap((row) =>
    row.isPlayer ? [row, ...graph.inventory.map((held) => ({ ...held, depth: held.depth + row.depth + 1 }))] : [row],
  );
  const stubs = room.stubs.map((stub): CardRow => {
    const { barriers = [], exits = [] } = entityByKey(model, room.key) ?? {};
    const site = [...barriers, ...(stub.isOutside ? exits : [])].find(
      ({ direction }) => direction === stub.direction,
    )?.site;
    return board.row(
      {
        id: `${room.key}#${stub.direction}`,
        text: stub.direction,
        style: 'quiet',
        chips: [
          {
            text: stub.barriers[0]?.kind ?? (stub.isOutside ? 'leads outside' : 'leads back here'),
            tone: stub.loops ? 'neutral' : 'danger',
          },
        ],
      },
      model.sites[site ?? -1],
    );
  });
  const entity = entityByKey(model, room.key);
  return [
    ...(entity?.expanse ? gridRows(board, model, room.key, entity, entity.expanse) : []),
    ...(room.marks.length > 0 ? [{ id: `${room.key}#marks`, text: '', chips: chipsFor('', room.marks) }] : []),
    ...rowsOf(board, model, room.key, rows, most),
    ...stubs,
  ];
}
