import type { StorySymbol } from '../compiler/analysis/model';
import { ownerOf } from '../compiler/analysis/symbols';
import { holesOf, insertChild, insertInHeader, removeLines } from '../compiler/syntax/placing';
import type { NodeSpec } from '../compiler/syntax/print';
import { childOf, type Node } from '../compiler/syntax/tree';
import { quote } from '../compiler/text/wording';
import { type Draft, gesture, refuse } from './drafting';
import type { Gesture } from './gesture';
import { insertLine } from './lines';

function rehome(draft: Draft, score: StorySymbol, owner: Node | undefined): void {
  const spec: NodeSpec = { form: 'score', holes: holesOf(draft, score.node) };
  const edit =
    owner && owner.form !== 'story' ? insertChild(draft, owner, spec) : insertInHeader(draft, draft.model.header, spec);
  draft.apply([edit], edit);
  draft.apply([removeLines(draft, draft.current(score.node))]);
}

/** With no owner, the score becomes the story's. */
export const moveScore: Gesture<{ readonly score: StorySymbol; readonly owner?: Node }> = gesture(
  (draft, { score, owner }) => {
    if ((owner?.form === 'story' ? undefined : owner) === score.owner?.node) return 'Move a score';
    const stranded =
      owner && owner.form !== 'story'
        ? score.references.find(({ node }) => ownerOf(draft.model, node)?.node !== owner)
        : undefined;
    if (stranded)
      refuse(
        `A rule of ${quote(ownerOf(draft.model, stranded.node)?.name ?? 'the story')} awards ${quote(score.name)}, and could not reach it there. Only the story’s scores can be awarded from anywhere.`,
      );
    rehome(draft, score, owner);
    return 'Move a score';
  },
);

/** Makes a rule award a score. One that the rule cannot reach becomes the story's. */
export const awardScore: Gesture<{ readonly rule: Node; readonly score: StorySymbol }> = gesture(
  (draft, { rule, score }) => {
    const owner = ownerOf(draft.model, rule);
    const shadow = owner && draft.model.symbols.get(`score:${owner.key}/${score.name}`);
    if (shadow && shadow !== score)
      refuse(`Here “award ${score.name}” means the score of ${quote(owner.name)}. Rename one of the two.`);
    if (score.owner && score.owner !== owner) rehome(draft, score, undefined);
    const holder = draft.current(rule);
    const ending = holder.children.findIndex(({ form }) => form === 'win' || form === 'lose' || form === 'kill');
    insertLine(draft, {
      parent: holder,
      spec: { form: 'award', holes: { score: score.name } },
      index: ending < 0 ? undefined : ending,
    });
    return `Award ${quote(score.name)}`;
  },
);

/** Adds a rung in its place by points, turning scoring on if need be. */
export const addRank: Gesture<{ readonly spec: NodeSpec }> = gesture((draft, { spec }) => {
  if (!childOf(draft.model.header, 'use-scoring'))
    insertLine(draft, { parent: 'header', spec: { form: 'use-scoring' } });
  const ladder = childOf(draft.model.header, 'use-scoring')!;
  insertLine(draft, {
    parent: ladder,
    spec,
    index: ladder.children.filter(({ holes }) => Number(holes.at?.text) < Number(spec.holes?.at)).length,
  });
  draft.supplyMissing();
  return 'Add a rank';
});
