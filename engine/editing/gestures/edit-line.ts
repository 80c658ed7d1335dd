import { setHoles } from '../../compiler/syntax/placing';
import type { HoleValues } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { FORMS } from '../../language/forms';
import { withArticles } from '../articles';
import { refuse } from '../drafting';
import { gesture } from '../finishing';
import { supplyMissing } from '../fixes';
import { exchanged } from '../flow/places';
import { findStep } from '../flow/reading';
import { writeFlows } from '../flow/writing';
import type { Gesture } from '../gesture';
import { supplyTraitForRule } from '../needed-traits';
import { checkPath } from '../new-line';
import { testsOfRank } from '../rank-tests';
import { MEND_LINE_FIRST } from '../refusals';

export interface LineEdit {
  readonly node: Node;
  /** The holes to change. `''` takes an optional part away, since JSON drops `undefined`. */
  readonly values: HoleValues;
}

/** Changes some holes of a line, and adds whatever they name and the story lacks. */
export const editLine: Gesture<LineEdit> = gesture((draft, { node, values }) => {
  if (node.broken) refuse(MEND_LINE_FIRST);
  checkPath(draft, node.form, values);
  const holes = withArticles(draft.model, node.form, values, node);
  const found = 'when' in values ? undefined : findStep(draft.story, node);
  // A step on one side of a branch may now change what the branch asks, or no longer do so.
  if (found?.step.kind === 'line' && !found.flow.includes(found.step)) {
    const { holder, flow, step } = found;
    const edited = { ...step, spec: { ...step.spec, holes: { ...step.spec.holes, ...holes } }, isEdited: true };
    writeFlows(draft, [{ holder, before: flow, after: exchanged(flow, node, () => [edited]) }]);
  } else {
    const askers = holes.name ? testsOfRank(draft.model, node) : [];
    draft.apply([
      ...setHoles(draft, node, holes),
      ...askers.flatMap((test) => setHoles(draft, test, { rank: holes.name })),
    ]);
  }
  supplyMissing(draft);
  supplyTraitForRule(draft);
  return `Change: ${FORMS[node.form].label}`;
});
