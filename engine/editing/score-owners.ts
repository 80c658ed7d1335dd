import type { StorySymbol } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import { holesOf, removeLines, setHoles } from '../compiler/syntax/placing';
import type { Node } from '../compiler/syntax/tree';
import type { Draft } from './drafting';
import { type Insertion, lineInsertion } from './inserting';

/** Moves a score's line to another owner's block, or with none to the header. */
export function scoreMove(draft: Draft, score: StorySymbol, owner?: Node): Insertion {
  const holes = holesOf(draft, score.node);
  const { change, line } = lineInsertion(draft, { form: 'score', holes }, { parent: owner ?? 'header' });
  const whose = `the ${symbolOf(draft.model, owner)?.name ?? 'story'}`;
  const tests = score.references.flatMap(({ node }) =>
    node.form === 'score-earned' && node.holes.owner ? setHoles(draft, node, { owner: whose }) : [],
  );
  return { change: [...change, ...tests, removeLines(draft, score.node)], line };
}
