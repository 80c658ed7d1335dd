import { indentOf, setHoles } from '../../compiler/syntax/placing';
import { type NodeSpec, printHead } from '../../compiler/syntax/print';
import { anyHoles, hasRole, type Node } from '../../compiler/syntax/tree';
import { rewrite } from '../../compiler/text/change';
import { textAt } from '../../compiler/text/sources';
import { FORMS } from '../../language/forms';
import { type Draft, refuse } from '../drafting';
import { gesture } from '../finishing';
import { supplyMissing } from '../fixes';
import { exchanged } from '../flow/places';
import { findStep } from '../flow/reading';
import { writeFlows } from '../flow/writing';
import type { Gesture } from '../gesture';
import { conjunctsOf } from '../logic';
import { MEND_LINE_FIRST } from '../refusals';
import { conditionHoleOf, requirement, requirementLines } from '../requirements';

export interface ConditionSetting {
  /** A line, or the start of a branch's test. */
  readonly node: Node;
  /** For a line that has two conditions. */
  readonly hole?: string;
  /** As its card shows it. With none, the line always applies. */
  readonly condition?: NodeSpec;
}

function setRequirement(draft: Draft, node: Node, needed: NodeSpec | undefined): void {
  if (!needed) return refuse('“Only if” needs a condition. Delete the card instead.');
  const old = requirementLines(node);
  const span = { ...(old[0] ?? node).head, end: (old.at(-1) ?? node).head.end };
  // A topic's one statement has no room for a second line.
  const lines = (node.inline ? [needed] : conjunctsOf(needed)).map((part) =>
    requirement(draft, part, anyHoles(node).phrase?.text),
  );
  const text = lines.map(({ spec }) => printHead(spec, draft.dialect)).join(`\n${indentOf(draft, node)}`);
  draft.apply([
    ...rewrite(span, textAt(draft.sources, span), text),
    ...lines.flatMap(({ declaration }) => declaration),
  ]);
}

/** Sets what a rule, a refusal, a branch, a way or a phrase depends on. */
export const setCondition: Gesture<ConditionSetting> = gesture((draft, { node, hole, condition }) => {
  if (node.broken) refuse(MEND_LINE_FIRST);
  const found = findStep(draft.story, node);
  const name = hole ?? conditionHoleOf(node);
  if (found?.step.kind === 'branch') {
    const { holder, flow, step } = found;
    const changed = { ...step, test: condition ?? refuse('A branch needs a question. Delete the card instead.') };
    writeFlows(draft, [{ holder, before: flow, after: exchanged(flow, node, () => [changed]) }]);
  } else if (hasRole(node, 'refusal')) setRequirement(draft, node, condition);
  else if (name !== undefined && FORMS[node.form].holes[name])
    draft.apply(setHoles(draft, node, { [name]: condition ?? '' }));
  else refuse(`“${FORMS[node.form].label}” takes no condition.`);
  supplyMissing(draft);
  return 'Change a condition';
});
