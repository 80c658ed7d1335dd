import type { StorySymbol } from '../../compiler/analysis/model';
import { awardsOf, ownerOf } from '../../compiler/analysis/symbols';
import type { Node } from '../../compiler/syntax/tree';
import { quote } from '../../compiler/text/wording';
import { canHold } from '../can-hold';
import { refuse } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { scoreMove } from '../score-owners';

export interface ScoreMove {
  readonly score: StorySymbol;
  /** With none, or the header, the score becomes the story's. */
  readonly owner?: Node;
}

export const moveScore: Gesture<ScoreMove> = gesture((draft, { score, owner: given }) => {
  const { model } = draft;
  const owner = given?.form === 'story' ? undefined : given;
  if (owner === score.owner?.node) return 'Move a score';
  if (owner && !canHold(owner, 'score')) refuse('Only the story, an entity, a trait or an action can own a score.');
  const stranded = owner && awardsOf(score).find(({ node }) => ownerOf(model, node)?.node !== owner);
  if (stranded)
    refuse(
      `A rule of ${quote(ownerOf(model, stranded.node)?.name ?? 'the story')} awards ${quote(score.name)}, and could not reach it there. Only the story’s scores can be awarded from anywhere.`,
    );
  const { change, line } = scoreMove(draft, score, owner);
  draft.apply(change, line);
  return 'Move a score';
});
