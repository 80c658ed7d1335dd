import type { Compilation } from '../compiler/compilation';
import { indentOf } from '../compiler/syntax/placing';
import type { Node } from '../compiler/syntax/tree';
import { textAt } from '../compiler/text/sources';
import { pageOf } from './drafting';
import { reindented } from './inserting';

/** The clipboard holds plain Chord, so it also pastes into the source or another story. */
export function copyText(story: Compilation, nodes: readonly Node[]): string {
  const blocks = nodes
    .filter(({ inline }) => !inline)
    .map((node) => reindented(textAt(story.sources, node.span), indentOf(pageOf(story), node), ''));
  return blocks.join(nodes.some(({ parent }) => parent) ? '\n' : '\n\n');
}
