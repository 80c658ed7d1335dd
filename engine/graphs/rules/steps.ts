import type { Compilation } from '../../compiler/compilation';
import { sentenceOf, titleInRow } from '../../compiler/syntax/sentence';
import { childrenWith, hasHole, hasRole, type Node, statementsOf } from '../../compiler/syntax/tree';
import { type Board, type Card, CARD_WIDTH, type CardRow } from '../board';
import { idOf, namedBy, saidBy, toneOf } from '../naming';

export const STEP: number = CARD_WIDTH + 44;
export const GAP = 30;
/** A longer chain goes on below, so that a rule stays readable without zooming out. */
const MOST_ACROSS = 3;

export function isBranchCard(id: string): boolean {
  return id.endsWith(':branch');
}

function stepRows(story: Compilation, board: Board, step: Node, id: string): CardRow[] {
  const said = saidBy(story.model, step);
  const score = namedBy(story.model, step).find(({ kind }) => kind === 'score');
  const when = hasHole(step, 'when') ? step.holes.when?.text : undefined;
  const text = sentenceOf(story.sources, step);
  const rows: CardRow[] = when ? [{ id: `${id}:when`, text: `when ${when}`, style: 'wrapped' }] : [];
  if (score?.node.form === 'score') {
    const chip = { text: `${score.name} · ${score.node.holes.worth?.text}`, tone: 'score' } as const;
    rows.push({ id: `${id}:score`, text: `of ${score.owner?.name ?? 'the story'}`, chips: [chip] });
  } else if (text !== '' && (!said || (hasHole(step, 'condition') && step.holes.condition)))
    rows.push({ id: `${id}:text`, text, style: 'wrapped' });
  if (said) rows.push({ id: `${id}:said`, text: said.text, style: 'prose' });
  if (hasRole(step, 'selection'))
    rows.push(board.addButton(id, step.form === 'select' ? '+ alternative' : '+ case', step));
  return rows;
}

function branchesOf(step: Node): { readonly branch: Node; readonly title: string }[] {
  if (step.row.body === 'statement') return [{ branch: step, title: 'Then' }];
  return childrenWith(step, 'branch').map((branch, at) => ({
    branch,
    title: titleInRow(branch) ?? `${branch.row.label} ${at + 1}`,
  }));
}

/** Lays out a run of statements to the right of `from`, with each block's branches below. Gives the lowest edge. */
export function laySteps(story: Compilation, board: Board, holder: Node, from: Card): number {
  let [previous, top, bottom, column] = [from, from.y, from.y + from.height, 0];
  for (const step of statementsOf(holder)) {
    const id = idOf(story.model, step);
    if (column === MOST_ACROSS) [top, column] = [bottom + GAP, 0];
    const card = board.add(
      {
        id,
        x: from.x + (column + 1) * STEP,
        y: top,
        tone: toneOf(step),
        title: titleInRow(step) ?? step.row.label,
        note: hasHole(step, 'phrase') ? step.holes.phrase?.text : undefined,
        rows: stepRows(story, board, step, id),
      },
      step,
    );
    board.join(previous.id, id, { path: column === 0 && previous !== from ? 'drop' : 'flow', arrow: true });
    [previous, bottom, column] = [card, Math.max(bottom, top + card.height), column + 1];
    for (const { branch, title } of branchesOf(step)) {
      const headId = `${idOf(story.model, branch)}:branch`;
      const box = { x: card.x + 30, y: bottom + GAP, width: CARD_WIDTH - 30 };
      const rows = [board.addButton(headId, '+ step', branch)];
      const head = board.add({ id: headId, ...box, tone: 'neutral', title, rows }, branch);
      board.join(id, headId, { path: 'drop', dashed: true });
      [bottom, column] = [laySteps(story, board, branch, head), MOST_ACROSS];
    }
  }
  return bottom;
}
