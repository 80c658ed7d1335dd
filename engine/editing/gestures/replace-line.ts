import type { Node } from '../../compiler/syntax/tree';
import { FORMS } from '../../language/forms';
import { canHold } from '../can-hold';
import { gesture, refuse } from '../drafting';
import { supplyMissing } from '../fixes';
import type { Gesture } from '../gesture';
import { blockReplacement } from '../inserting';
import { completeLine, type LineContent } from '../new-line';

export interface LineReplacement extends LineContent {
  readonly node: Node;
}

/** Puts another form in a line's place, as when a step asks another kind of question. */
export const replaceLine: Gesture<LineReplacement> = gesture((draft, { node, ...content }) => {
  if (!node.parent || node.inline) return refuse('Only a line within a block can be replaced.');
  const { spec, phrase } = completeLine(draft, content);
  const { label } = FORMS[spec.form];
  if (!canHold(node.parent, spec.form)) refuse(`“${label}” cannot go there.`);
  draft.apply([blockReplacement(draft, node, spec), ...phrase]);
  supplyMissing(draft);
  return `Change: ${label}`;
});
