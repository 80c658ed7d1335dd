import type { Compilation } from '../../compiler/compilation';
import type { Node } from '../../compiler/syntax/tree';
import { specOf } from '../../editing/spec-of';
import type { Board } from '../board';
import { Pen } from '../cards/pen';
import { describeActor, titleAway } from '../causes/board';
import { idOf, ruleOf } from '../naming';

/** The line that a test belongs to, as a card shows it: its rule or step, or else the way or phrase that it gates. */
function waiterOf(test: Node): Node {
  let line = test;
  while (line.parent && (line.inline || line.row.tone === 'arc') && line.form !== 'step') line = line.parent;
  return line.form === 'step' ? line : (ruleOf(line) ?? line);
}

/** Draws what waits for a score, a rank or the total, with a wire from that. */
export function addWaiters(
  story: Compilation,
  board: Board,
  tests: readonly Node[],
  from: { readonly id: string; readonly row: string; readonly group: string },
): void {
  for (const test of tests) {
    const node = waiterOf(test);
    const id = `${idOf(story.model, node)}#waits`;
    if (!board.nodes.has(id)) {
      const [pen, { text, tone }] = [new Pen(story, board, id), describeActor(story, node)];
      pen.words('what', text, { style: 'wrapped' });
      const corner = pen.press(node, 'Open', 'open ›', { control: 'open' });
      const looks = { width: 210, tone, title: titleAway(story, node), corner, in: { type: 'fact' } } as const;
      board.add({ id, group: from.group, ...looks, rows: pen.rows }, node);
    }
    const cut = { control: 'unrequire', test: specOf(story.sources, test) } as const;
    const label = test.form === 'scored' ? `${test.holes.amount?.text} points` : undefined;
    const wire = board.join(from.id, id, { fromRow: from.row, tone: 'world', dashed: true, label, cut });
    board.targets.set(wire.id, node);
  }
}
