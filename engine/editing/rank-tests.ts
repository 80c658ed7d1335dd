import { listIn } from '../compiler/analysis/analysis';
import type { Model } from '../compiler/analysis/model';
import type { Node } from '../compiler/syntax/tree';
import { foldName } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';

const testsByRank = remembering(({ sites }: Model) => {
  const tests = new Map<string, Node<'rank-reached'>[]>();
  for (const node of sites)
    if (node?.form === 'rank-reached') listIn(tests, foldName(node.holes.rank?.text ?? '')).push(node);
  return tests;
});

/** The tests that name a rank. Its name is text and no symbol, so nothing else lists them. */
export function testsOfRank(model: Model, rank: Node): readonly Node<'rank-reached'>[] {
  return rank.form === 'rank' ? (testsByRank(model).get(foldName(rank.holes.name?.text ?? '')) ?? []) : [];
}
