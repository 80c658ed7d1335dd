import type { NodeSpec } from '../../compiler/syntax/print';
import { formStandsIn, FORMS } from '../../language/forms';
import { gesture, refuse } from '../drafting';
import { supplyMissing } from '../fixes';
import { flowAt, type FlowPlace, withStepAt } from '../flow/places';
import type { FlowStep } from '../flow/reading';
import { writeFlows } from '../flow/writing';
import type { Gesture } from '../gesture';
import { isSpec } from '../logic';
import { completeLine } from '../new-line';
import { requirement } from '../requirements';

export interface NewStep extends FlowPlace {
  /** With a `when`, it comes as the yes side of a new branch. A `must` may ask for any condition. */
  readonly spec: NodeSpec;
}

/** Adds a statement at a port of a rule's flow. */
export const addStep: Gesture<NewStep> = gesture((draft, { spec: given, ...place }) => {
  if (!formStandsIn(given.form, 'statement')) refuse(`“${FORMS[given.form].label}” is not a step of a rule.`);
  const { holder, flow } = flowAt(draft.story, place);
  const whole = completeLine(draft, { spec: given }).spec;
  const { when, ...holes } = whole.holes ?? {};
  const needs = whole.form === 'must' && isSpec(holes.condition) && requirement(draft, holes.condition, holes.phrase);
  const line: FlowStep = { kind: 'line', spec: needs ? needs.spec : { ...whole, holes } };
  const step: FlowStep = isSpec(when) ? { kind: 'branch', test: when, yes: [line], no: [] } : line;
  writeFlows(
    draft,
    [{ holder, before: flow, after: withStepAt(flow, place, step) }],
    step,
    needs ? needs.declaration : [],
  );
  supplyMissing(draft);
  return `Add: ${FORMS[given.form].label}`;
});
