import { symbolOf } from '../../compiler/analysis/symbols';
import { holesOf, removeLines } from '../../compiler/syntax/placing';
import { printHead } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { textAt } from '../../compiler/text/sources';
import { encloses } from '../../compiler/text/span';
import { FORMS } from '../../language/forms';
import { canHold } from '../can-hold';
import { type Draft, refuse } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { textInsertion, textToStandIn } from '../inserting';
import { freeName } from '../names';

export interface LineMove {
  readonly node: Node;
  readonly parent: Node;
  /** It comes to stand where the child at this index now does. */
  readonly index?: number;
}

/** A step's key holds within its chapter, so it may need another in the next. With no title, the key was its title. */
function movedText(draft: Draft, node: Node, parent: Node): string {
  const text = textToStandIn(draft, node, parent);
  if (node.form !== 'step' || !node.holes.key || node.parent === parent) return text;
  const { key: old, title = old } = node.holes;
  const key = freeName(draft.model, 'step', old.text, '-', symbolOf(draft.model, parent));
  if (key === old.text) return text;
  const head = printHead({ form: 'step', holes: { ...holesOf(draft, node), key, title: title.text } }, draft.dialect);
  return text.replace(textAt(draft.sources, node.head), () => head);
}

/** Moves a line, with all inside it. */
export const moveLine: Gesture<LineMove> = gesture((draft, { node, parent, index }) => {
  const { label } = FORMS[node.form];
  const isWithinItself = node.parent !== parent && encloses(node.span, parent.span);
  if (node.inline || isWithinItself || !canHold(parent, node.form)) refuse(`“${label}” cannot go there.`);
  const at = parent.children.indexOf(node);
  const to = index === undefined ? at : Math.min(index, parent.children.length);
  if (at >= 0 && (to === at || to === at + 1)) return 'Move';
  const { change, line } = textInsertion(draft, parent, node.form, movedText(draft, node, parent), index);
  draft.apply([...change, removeLines(draft, node)], line);
  return `Move: ${label}`;
});
