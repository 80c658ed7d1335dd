import { symbolOf } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { childOf, childrenOf, childrenWith, type Node } from '../../compiler/syntax/tree';
import { spacedKey } from '../../compiler/text/names';
import { WIDE } from '../board';
import { writeCondition } from '../cards/conditions';
import { FlowDrawer } from '../cards/flow';
import { adder } from '../cards/owner';
import type { FlowBoard } from '../cards/paths';
import { Pen } from '../cards/pen';
import { GAP } from '../controls/gaps';
import { ownerName } from '../naming';

const EDGES = [
  ['enter', 'on entering'],
  ['exit', 'on leaving'],
] as const;

function drawState(story: Compilation, board: FlowBoard, state: Node<'machine-state'>, group: string): void {
  const idFor = (name = ''): string => `${board.subject}#state ${name}`;
  const id = board.newId(idFor(state.holes.name?.text));
  const [pen, symbol] = [new Pen(story, board, id), symbolOf(story.model, state)];
  for (const line of childrenWith(state, 'transition')) {
    const first = pen.rows.length;
    pen.row('way', pen.sentence(line));
    writeCondition(pen, line, { hole: 'condition', lead: 'when' });
    writeCondition(pen, line, { hole: 'while', lead: 'while' });
    const row = pen.rows[first];
    if (!row) continue;
    pen.rows[first] = { ...row, out: pen.port(line, 'flow', 'leads to', { control: 'hole', hole: 'to' }) };
    board.join(id, idFor(line.holes.to?.text), { fromRow: row.id, tone: 'rule', arrow: true }, line);
  }
  const effects = EDGES.map(([edge, text]) => {
    const effect = childrenOf(state, 'machine-effect').find(({ holes }) => holes.edge?.text === edge);
    const out = effect
      ? pen.port(effect, 'flow', text, { control: 'step', port: 'inside' })
      : pen.port(state, 'flow', text, {
          control: 'add',
          spec: { form: 'machine-effect', holes: { edge }, children: [GAP] },
        });
    return { effect, row: pen.words(text, text, { style: 'exit', out }, effect) };
  });
  const out = pen.port(state, 'flow', 'a way to another state', { control: 'transition' });
  const looks = {
    tone: 'world',
    title: spacedKey(state.holes.name?.text ?? ''),
    name: symbol && pen.name(symbol),
    corner: pen.hole(state, 'terminal'),
  } as const;
  board.add({ id, group, width: WIDE, ...looks, rows: pen.rows, in: { type: 'flow' }, out }, state);
  for (const { effect, row } of effects) if (effect) new FlowDrawer(story, board, effect, { id, group }).draw(row.id);
}

/** A machine as a state diagram. */
export function drawMachine(story: Compilation, board: FlowBoard, machine: Node): void {
  const id = `${board.subject}#owner`;
  const [pen, symbol, starts] = [
    new Pen(story, board, id),
    symbolOf(story.model, machine),
    childOf(machine, 'machine-starts'),
  ];
  for (const role of childrenOf(machine, 'role'))
    pen.row('role', [...pen.sentence(role), pen.remover(role, 'this role')], {}, role);
  if (starts) {
    const row = pen.row('starts', pen.sentence(starts), { out: { type: 'flow' } });
    const cut = {
      control: 'fixed',
      reason: 'A machine has to start somewhere. Pick another state on its card.',
    } as const;
    board.join(id, `${board.subject}#state ${starts.holes.state?.text}`, {
      fromRow: row.id,
      tone: 'rule',
      arrow: true,
      cut,
    });
  }
  pen.row('more', [adder(pen, machine, 'state', 'machine-state')]);
  board.add(
    {
      id,
      group: id,
      tone: 'rule',
      title: ownerName(story, machine),
      name: symbol && pen.name(symbol),
      note: 'machine',
      rows: pen.rows,
    },
    machine,
  );
  for (const state of childrenOf(machine, 'machine-state')) drawState(story, board, state, id);
}
