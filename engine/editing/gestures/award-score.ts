import type { StorySymbol } from '../../compiler/analysis/model';
import { ownerOf, symbolKey } from '../../compiler/analysis/symbols';
import { hasRole, type Node } from '../../compiler/syntax/tree';
import { encloses } from '../../compiler/text/span';
import { quote } from '../../compiler/text/wording';
import { canHold } from '../can-hold';
import { refuse } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { insertLine, linesOf } from '../inserting';
import { scoreMove } from '../score-owners';

export interface Award {
  readonly rule: Node;
  readonly score: StorySymbol;
}

/** Makes a rule award a score, before any ending. A score that the rule cannot reach becomes the story's. */
export const awardScore: Gesture<Award> = gesture((draft, { rule, score }) => {
  if (!canHold(rule, 'award')) refuse('Only a rule can award a score.');
  if (score.references.some(({ node }) => node.form === 'award' && encloses(rule.span, node.span)))
    refuse(`This rule already awards ${quote(score.name)}.`);
  const owner = ownerOf(draft.model, rule);
  const namesake = owner && draft.model.symbols.get(symbolKey('score', score.name, owner));
  if (namesake && namesake !== score)
    refuse(`Here “award ${score.name}” means the score of ${quote(owner.name)}. Rename one of the two.`);
  const otherOwner = score.owner === owner ? undefined : score.owner;
  const move = otherOwner ? scoreMove(draft, score).change : [];
  if (otherOwner)
    draft.notices.push(
      `${quote(score.name)} has moved from ${quote(otherOwner.name)} to the story, so that this rule can award it.`,
    );
  const ending = linesOf(rule).findIndex((line) => hasRole(line, 'ending'));
  const place = { parent: rule, index: ending < 0 ? undefined : ending };
  insertLine(draft, { form: 'award', holes: { score: score.name } }, place, move);
  return `Award ${quote(score.name)}`;
});
