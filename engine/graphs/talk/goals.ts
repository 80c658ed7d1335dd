import { symbolOf } from '../../compiler/analysis/symbols';
import { lineText, titleInRow } from '../../compiler/syntax/sentence';
import { childOf, childrenOf, childrenWith, type Node } from '../../compiler/syntax/tree';
import { type Port, WIDE } from '../board';
import { writeCondition } from '../cards/conditions';
import { adder } from '../cards/owner';
import { Pen } from '../cards/pen';
import { writeSaid } from '../cards/texts';
import { skeleton } from '../controls/gaps';
import { toneOf } from '../naming';
import { SPEECH_WIDTH, Talk } from './talk';

/** A goal is a card, and then a card for each of its steps. Gives the id of the first. */
export function drawGoal(talk: Talk, goal: Node<'goal'>): string {
  const { story, board, group } = talk;
  const symbol = symbolOf(story.model, goal);
  const pen = talk.pen(`goal ${symbol?.name}`);
  const start = childOf(goal, 'active-when');
  const waiting = { control: 'add', spec: skeleton(story.model.dialect, 'active-when') } as const;
  pen.row('priority', pen.sentence(goal));
  if (start) writeCondition(pen, start, { lead: 'starts when' });
  else pen.row('start', ['starts with the story', pen.offer(goal, 'Starts when', '+ or when…', waiting)]);
  const card = { group, width: WIDE, in: { type: 'flow' } } as const;
  const next = (own: Pen, node: Node): Port => own.port(node, 'flow', 'next', { control: 'goalStep' });
  board.add(
    {
      ...card,
      id: pen.id,
      tone: 'arc',
      title: symbol?.name ?? 'Goal',
      name: symbol && pen.name(symbol),
      note: 'goal',
      rows: pen.rows,
      out: next(pen, goal),
    },
    goal,
  );
  let last = pen.id;
  for (const step of childrenWith(goal, 'goal-step')) {
    const own = new Pen(story, board, board.newId(`${pen.id}/${step.form}`));
    own.row('sentence', own.sentence(step));
    writeCondition(own, step);
    writeSaid(own, step, 0, { isDiscreet: true });
    const looks = {
      title: titleInRow(step) ?? step.row.label,
      tone: toneOf(step),
      chord: lineText(story.sources, step),
    };
    board.add({ ...card, ...looks, id: own.id, rows: own.rows, out: next(own, step), isStep: true }, step);
    board.targets.set(board.join(last, own.id, { tone: 'arc', cut: { control: 'remove' } }).id, step);
    last = own.id;
  }
  return pen.id;
}

export function drawInfluence(talk: Talk, influence: Node<'influence'>): string {
  const symbol = symbolOf(talk.story.model, influence);
  const pen = talk.pen(`influence ${symbol?.name}`);
  for (const line of childrenOf(influence, 'influence-phrase')) {
    pen.row('moment', [...pen.sentence(line), pen.remover(line, 'this line')], {}, line);
    writeSaid(pen, line, 0, { isDiscreet: true });
  }
  pen.row('more', [adder(pen, influence, 'line', 'influence-phrase')]);
  const looks = {
    tone: 'arc',
    title: symbol?.name ?? 'Influence',
    name: symbol && pen.name(symbol),
    note: 'influence',
  } as const;
  talk.board.add(
    { ...looks, id: pen.id, group: talk.group, width: SPEECH_WIDTH, in: { type: 'flow' }, rows: pen.rows },
    influence,
  );
  return pen.id;
}
