import type { Node } from '../../compiler/syntax/tree';
import { FORMS } from '../../language/forms';
import type { Gesture } from '../gesture';
import { moveLine } from './move-line';

export interface MoveBeside {
  readonly node: Node;
  readonly sibling: Node;
  readonly side: 'before' | 'after';
}

/** Moves a line next to another, wherever that one has come to stand. */
export const moveBeside: Gesture<MoveBeside> = (story, { node, sibling, side }) => {
  const { parent } = sibling;
  if (!parent) return { refused: `“${FORMS[node.form].label}” cannot go there.` };
  // A statement on its topic's own line is the topic's first.
  const at = sibling.inline ? 0 : parent.children.indexOf(sibling);
  return moveLine(story, { node, parent, index: side === 'after' ? at + 1 : at });
};
