import { DRIFT_LINE, EXPANSE_LINES, VEHICLE_LINES } from '../../compiler/analysis/transport-needs';
import type { Entity } from '../../compiler/program/entity';
import type { Vehicle } from '../../compiler/program/transport';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childOf, childrenOf, isForm, type Node } from '../../compiler/syntax/tree';
import { splitArticle } from '../../compiler/text/names';
import type { FormId } from '../../language/forms';
import type { Field } from '../board';
import { writeCondition } from '../cards/conditions';
import { Pen } from '../cards/pen';
import { skeleton } from '../controls/gaps';
import { itemsOn } from '../controls/transport-controls';
import { mindSentence } from '../talk/mind';

/** The fields of a vehicle, an expanse, and a room that either has to do with. */

const CLOSE = { style: 'close' } as const;
const LISTS = {
  stops: ['stops at', 'stop'],
  destinations: ['flies to', 'destination'],
  aboard: ['aboard:', 'room aboard'],
  'command-sets': ['orders:', 'orders'],
  admits: ['admits', 'vehicle'],
} as const;
const OPTIONAL: readonly FormId[] = ['visibility', 'drift', 'sails', 'wind'];

function itemAdder(pen: Pen, block: Node, form: keyof typeof LISTS, text: string = LISTS[form][1]): Field {
  return pen.offer(block, `Add: ${text}`, `+ ${text}`, { control: 'addItem', form });
}

function writeList(pen: Pen, block: Node, line: Node<keyof typeof LISTS>): void {
  const items = itemsOn(line).flatMap((item, at) => {
    const name = splitArticle(item).bare;
    return [...(at > 0 ? [','] : []), name, pen.cross(line, `Remove ${name}`, { control: 'cutItem', at })];
  });
  pen.row(line.form, [LISTS[line.form][0], ...items, itemAdder(pen, block, line.form)], { style: 'list' });
}

function writePosition(pen: Pen, block: Node): void {
  const rows = childrenOf(block, 'position-when', 'position-otherwise');
  for (const row of rows) {
    const own = new Pen(pen.story, pen.board, pen.board.newId(`${pen.id} position`));
    const stop = own.hole(row, 'stop', splitArticle(row.holes.stop?.text ?? '').bare);
    if (row.form === 'position-otherwise') own.row('stop', ['otherwise at', stop], CLOSE);
    else own.row('stop', ['at', stop, own.remover(row, 'this row')], CLOSE);
    writeCondition(own, row, { lead: 'when', depth: 1, isClose: true });
    pen.rows.push(...own.rows);
  }
  const index = rows.filter(({ form }) => form === 'position-when').length;
  const spec = skeleton(pen.story.model.dialect, 'position-when');
  pen.row(
    'position',
    [pen.offer(block, 'Add: where it is when', '+ at a stop when…', { control: 'add', spec, index })],
    CLOSE,
  );
}

function writeLine(pen: Pen, block: Node, line: Node): void {
  if (line.broken) return;
  if (isForm(line, 'stops', 'destinations', 'aboard', 'command-sets', 'admits')) return writeList(pen, block, line);
  if (line.form === 'position') return writePosition(pen, line);
  if (line.form === 'landmarks') return;
  const parts = mindSentence(pen, line);
  pen.row(line.form, OPTIONAL.includes(line.form) ? parts : parts.slice(0, -1), CLOSE);
  for (const row of childrenOf(line, 'sailing-band'))
    pen.row(
      'band',
      [
        pen.hole(row, 'least'),
        'to',
        pen.hole(row, 'most'),
        '°',
        pen.field(row, 'Paces', row.holes.paces?.text ?? '', { by: 'hole', hole: 'paces', isList: true }, 'world'),
      ],
      { ...CLOSE, depth: 1 },
    );
}

function lineAdder(pen: Pen, block: Node, text: string, spec: NodeSpec): Field[] {
  return childOf(block, spec.form)
    ? []
    : [pen.offerAtOnce(block, `Add: ${text}`, `+ ${text}`, { control: 'add', spec })];
}

function vehicleButtons(pen: Pen, block: Node, { rules }: Entity, { movement, drive, aboard }: Vehicle): Field[] {
  const route = { line: 'stops', flight: 'destinations' }[String(movement)] as 'stops' | 'destinations' | undefined;
  const start = pen.offerAtOnce(block, 'Set off when boarded', '+ set off when boarded', {
    control: 'startOnBoarding',
  });
  return [
    ...(movement === 'line' && drive === 'control' && rules.length === 0 ? [start] : []),
    ...(route && !childOf(block, route) ? [itemAdder(pen, block, route)] : []),
    ...(movement === 'open'
      ? lineAdder(pen, block, 'sails', { form: 'sails', holes: { settings: ['furled', 'full'] } })
      : []),
    ...(aboard.length === 0 ? [itemAdder(pen, block, 'aboard')] : []),
  ];
}

function expanseButtons(pen: Pen, block: Node): Field[] {
  const asking = (text: string, form: FormId): Field => {
    const spec = skeleton(pen.story.model.dialect, form, { direction: '' });
    return pen.offer(block, `Add: ${text}`, `+ ${text}`, { control: 'add', spec });
  };
  return [
    ...(childOf(block, 'wind') ? [] : [asking('wind', 'wind')]),
    ...lineAdder(pen, block, 'fog', { form: 'visibility', holes: { units: '3' } }),
    ...lineAdder(pen, block, 'drift', DRIFT_LINE),
    asking('blocked side', 'barrier'),
  ];
}

/** Gives the buttons for the lines that it could also have. */
export function writeTransport(pen: Pen, block: Node, entity: Entity): Field[] {
  const isShown = ({ form }: Node): boolean =>
    form in VEHICLE_LINES || EXPANSE_LINES.includes(form) || ['sight', 'seen-from-afar', 'admits'].includes(form);
  for (const line of block.children.filter(isShown)) writeLine(pen, block, line);
  if (entity.vehicle) return vehicleButtons(pen, block, entity, entity.vehicle);
  if (entity.expanse) return expanseButtons(pen, block);
  const isAnySteered = pen.story.model.draft.entities.some(
    ({ vehicle }) => vehicle?.movement === 'compass' || vehicle?.movement === 'streets',
  );
  return entity.kind === 'room' && isAnySteered && !childOf(block, 'admits')
    ? [itemAdder(pen, block, 'admits', 'admit a vehicle')]
    : [];
}
