import type { Model } from '../../compiler/analysis/model';
import type { Compilation } from '../../compiler/compilation';
import { childOf, childrenOf, type Node } from '../../compiler/syntax/tree';
import type { Board, CardRow } from '../board';
import { idOf, saidBy, titleOf } from '../naming';
import { pairsOf } from '../pairs';

export const TOTAL = 'total';
export const SO_FAR = 'total:now';
const LADDER_HEIGHT = 520;

export function pointsOf(rank: Node<'rank'>): number {
  return Number(rank.holes.at?.text ?? 0);
}

export function mostPoints({ draft }: Model): number {
  return draft.scores.reduce((sum, { worth }) => sum + worth, 0);
}

/** The ladder is drawn to scale, so a rung's height on the canvas is its points. */
export function ladderScale(model: Model): number {
  return LADDER_HEIGHT / Math.max(10, mostPoints(model), ...(model.draft.ranks?.rungs.map(({ at }) => at) ?? []));
}

/** The total, and the ranks beside it. */
export function addLadder(story: Compilation, board: Board, x: number): void {
  const { model } = story;
  const [use, most, scale] = [childOf(model.header, 'use-scoring'), mostPoints(model), ladderScale(model)];
  const rows: CardRow[] = [
    { id: SO_FAR, text: '0 so far', progress: 0 },
    { id: 'total:mode', text: 'announce', chips: [{ text: model.draft.ranks?.announce ?? 'all', tone: 'score' }] },
    board.addButton(TOTAL, '+ rank', undefined),
  ];
  board.add({ id: TOTAL, x, y: 0, width: 170, tone: 'score', title: `${most} points`, note: 'maximum', rows }, use);

  let floor = -Infinity;
  const ranks = childrenOf(use, 'rank').sort((a, b) => pointsOf(b) - pointsOf(a));
  const rungs = ranks.map((rank) => {
    const [id, at, said] = [idOf(model, rank), pointsOf(rank), saidBy(model, rank)];
    const card = board.add(
      {
        id,
        x: x + 230,
        y: Math.max(floor, LADDER_HEIGHT - at * scale),
        tone: at > most ? 'warning' : 'score',
        title: titleOf(story, rank),
        note: `at ${at}`,
        rows: said ? [{ id: `${id}:says`, text: said.text, style: 'prose' }] : [],
      },
      rank,
    );
    floor = card.y + card.height + 22;
    return card;
  });
  if (rungs[0]) board.join(TOTAL, rungs[0].id, { tone: 'score' });
  for (const [above, below] of pairsOf(rungs))
    board.join(below.id, above.id, { path: 'straight', arrow: true, tone: 'score' });
}
