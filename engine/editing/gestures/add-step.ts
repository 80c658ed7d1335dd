import type { NodeSpec } from '../../compiler/syntax/print';
import { childrenOf, type Node } from '../../compiler/syntax/tree';
import type { Change } from '../../compiler/text/change';
import { formStandsIn, FORMS } from '../../language/forms';
import { type Draft, refuse } from '../drafting';
import { gesture } from '../finishing';
import { supplyMissing } from '../fixes';
import { flowAt, type FlowPlace, isOnASide, isRefusalStep, withStepsAt } from '../flow/places';
import { flowOf, type FlowStep, type LineStep } from '../flow/reading';
import { writeFlows } from '../flow/writing';
import type { Gesture } from '../gesture';
import { insertLine } from '../inserting';
import { isSpec } from '../logic';
import { completeLine } from '../new-line';
import { requirement } from '../requirements';
import { specOf } from '../spec-of';

export interface NewStep extends FlowPlace {
  /** With a `when`, it comes as the yes side of a new branch. A `must` may ask for any condition. */
  readonly spec: NodeSpec;
}

/** A rule that runs after its action cannot stop it. Were it run before, its text would replace the action's reply. */
function refuseBeforehand(draft: Draft, rule: Node<'clause'>, refusal: LineStep, declarations: Change): void {
  const holesOf = (clause: Node): string =>
    JSON.stringify({ ...specOf(draft.sources, clause).holes, phase: undefined });
  const earlier = childrenOf(rule.parent, 'clause').find(
    (other) => other.holes.phase?.text === 'on' && holesOf(other) === holesOf(rule),
  );
  draft.notices.push('That has to be asked before the action happens, so it went into a rule that runs then.');
  if (earlier) {
    const before = flowOf(draft.story, earlier);
    const after = withStepsAt(draft, before, { at: earlier, port: 'inside' }, [refusal]);
    return writeFlows(draft, [{ holder: earlier, before, after }], refusal, declarations);
  }
  const holes = { ...specOf(draft.sources, rule).holes, phase: 'on', once: undefined };
  const place = { parent: rule.parent, index: rule.parent?.children.indexOf(rule) };
  insertLine(draft, { form: 'clause', holes, children: [refusal.spec] }, place, declarations);
}

/** Adds a statement at a port of a rule's flow. */
export const addStep: Gesture<NewStep> = gesture((draft, { spec: given, ...place }) => {
  if (!formStandsIn(given.form, 'statement')) refuse(`“${FORMS[given.form].label}” is not a step of a rule.`);
  const { holder, flow } = flowAt(draft.story, place);
  const whole = completeLine(draft, { spec: given }).spec;
  const { when, ...holes } = whole.holes ?? {};
  const needs = whole.form === 'must' && isSpec(holes.condition) && requirement(draft, holes.condition, holes.phrase);
  const line: LineStep = { kind: 'line', spec: needs ? needs.spec : { ...whole, holes } };
  const step: FlowStep = isSpec(when) ? { kind: 'branch', test: when, yes: [line], no: [] } : line;
  const declarations = needs ? needs.declaration : [];
  const isTooLate = holder.form === 'clause' && holder.holes.phase?.text === 'after' && isRefusalStep(step);
  if (isTooLate && !isOnASide(flow, place)) refuseBeforehand(draft, holder, line, declarations);
  else
    writeFlows(draft, [{ holder, before: flow, after: withStepsAt(draft, flow, place, [step]) }], step, declarations);
  supplyMissing(draft);
  return `Add: ${FORMS[given.form].label}`;
});
