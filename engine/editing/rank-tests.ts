import type { Model } from '../compiler/analysis/model';
import type { Node } from '../compiler/syntax/tree';
import { foldName } from '../compiler/text/names';

/** The tests that name a rank. Its name is text and no symbol, so nothing else lists them. */
export function testsOfRank({ sites }: Model, rank: Node): Node<'rank-reached'>[] {
  if (rank.form !== 'rank') return [];
  const name = foldName(rank.holes.name?.text ?? '');
  return sites.flatMap((node) =>
    node?.form === 'rank-reached' && foldName(node.holes.rank?.text ?? '') === name ? node : [],
  );
}
