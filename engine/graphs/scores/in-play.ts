import type { Model } from '../../compiler/analysis/model';
import { symbolOf } from '../../compiler/analysis/symbols';
import { byId } from '../../compiler/program/ids';
import type { World } from '../../runtime/game';
import type { Board } from '../board';
import { earnedIn, type InPlay } from '../marks';
import { mostPoints, pointsOf, SO_FAR } from './ladder';

/** A tick on each score that is earned and each rank that is reached, and the total so far. */
export function scoresInPlay(model: Model, board: Board, world: World | undefined): Map<string, InPlay> {
  const earned = new Set(world ? earnedIn(world).map(({ id }) => id) : []);
  const points = model.draft.scores.reduce((sum, { id, worth }) => sum + (earned.has(id) ? worth : 0), 0);
  const changes = new Map<string, InPlay>();
  if (points > 0) changes.set(SO_FAR, { text: `${points} so far`, progress: points / mostPoints(model) });
  for (const { id, note } of board.cards) {
    const node = board.nodes.get(id);
    const symbol = symbolOf(model, node);
    const isEarned = symbol?.kind === 'score' && earned.has(byId(model.draft.scores, symbol.index).id);
    if (isEarned || (node?.form === 'rank' && points >= pointsOf(node))) changes.set(id, { note: `${note} ✓` });
  }
  return changes;
}
