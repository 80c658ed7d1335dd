import { removeLines } from '../../compiler/syntax/placing';
import type { Node } from '../../compiler/syntax/tree';
import { encloses } from '../../compiler/text/span';
import { FORMS } from '../../language/forms';
import { canHold } from '../can-hold';
import { gesture, refuse } from '../drafting';
import type { Gesture } from '../gesture';
import { textInsertion, textToStandIn } from '../inserting';

export interface LineMove {
  readonly node: Node;
  readonly parent: Node;
  /** It comes to stand where the child at this index now does. */
  readonly index?: number;
}

/** Moves a line, with all inside it. */
export const moveLine: Gesture<LineMove> = gesture((draft, { node, parent, index }) => {
  const { label } = FORMS[node.form];
  const isWithinItself = node.parent !== parent && encloses(node.span, parent.span);
  if (node.inline || isWithinItself || !canHold(parent, node.form)) refuse(`“${label}” cannot go there.`);
  const at = parent.children.indexOf(node);
  const to = index === undefined ? at : Math.min(index, parent.children.length);
  if (at >= 0 && (to === at || to === at + 1)) return 'Move';
  const { change, line } = textInsertion(draft, parent, node.form, textToStandIn(draft, node, parent), index);
  draft.apply([...change, removeLines(draft, node)], line);
  return `Move: ${label}`;
});
