import { setHoles } from '../../compiler/syntax/placing';
import type { HoleValues } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { FORMS } from '../../language/forms';
import { withArticles } from '../articles';
import { gesture, refuse } from '../drafting';
import { supplyMissing } from '../fixes';
import type { Gesture } from '../gesture';
import { checkPath } from '../new-line';

export interface LineEdit {
  readonly node: Node;
  /** The holes to change. `''` takes an optional part away, since JSON drops `undefined`. */
  readonly values: HoleValues;
}

/** Changes some holes of a line, and adds whatever they name and the story lacks. */
export const editLine: Gesture<LineEdit> = gesture((draft, { node, values }) => {
  if (node.broken) refuse('This line has a mistake. Mend it in the source first.');
  checkPath(draft, node.form, values);
  draft.apply(setHoles(draft, node, withArticles(draft.model, node.form, values, node)));
  supplyMissing(draft);
  return `Change: ${FORMS[node.form].label}`;
});
