import type { Node } from '../../compiler/syntax/tree';
import { encloses } from '../../compiler/text/span';
import { refuse } from '../drafting';
import { gesture } from '../finishing';
import { exchanged, flowAt, type FlowPlace, stepAt, withStepsAt } from '../flow/places';
import { allSteps, type FlowStep } from '../flow/reading';
import { type FlowChange, writeFlows } from '../flow/writing';
import type { Gesture } from '../gesture';
import { isRequirement, requirementLines } from '../requirements';

export interface StepMove extends FlowPlace {
  /** A statement, or the start of a branch's test. */
  readonly node: Node;
}

/** A wire from the end of one side to a step on the other makes that step, and all after it, follow both. */
function rejoined(flow: readonly FlowStep[], node: Node, { at, port }: FlowPlace): readonly FlowStep[] | undefined {
  for (const branch of allSteps(flow)) {
    if (branch.kind !== 'branch') continue;
    for (const [own, other] of [
      ['yes', 'no'],
      ['no', 'yes'],
    ] as const) {
      const end = branch[own].at(-1);
      const isFromEnd = end ? end.node === at && port === 'next' : branch.node === at && port === own;
      const from = branch[other].findIndex((step) => step.node === node);
      if (!isFromEnd || from < 0 || (from === 0 && !end)) continue;
      return exchanged(flow, branch.node, () => [
        { ...branch, [other]: branch[other].slice(0, from) },
        ...branch[other].slice(from),
      ]);
    }
  }
  return undefined;
}

const isEmptyBranch = (step: FlowStep): boolean => step.kind === 'branch' && step.yes.length + step.no.length === 0;

/** Moves a step, with all on its sides, to a port of the same rule or of another. */
export const moveStep: Gesture<StepMove> = gesture((draft, { node, ...place }) => {
  const [from, to] = [stepAt(draft.story, node), flowAt(draft.story, place)];
  const isWithin = allSteps([from.step]).some(
    (step) => step.node === place.at || (step.kind === 'line' && step.node && encloses(step.node.span, to.holder.span)),
  );
  if (isWithin) refuse('A step cannot follow itself.');
  const { holder, flow: before } = from;
  const nodes = isRequirement(node) ? requirementLines(node) : [node];
  if (nodes.includes(place.at)) refuse('A step cannot follow itself.');
  const moved = allSteps(before).flatMap((step) => (step.node && nodes.includes(step.node) ? { ...step } : []));
  const without = nodes.reduce((flow, line) => exchanged(flow, line, () => []), before);
  const write = (changes: readonly FlowChange[], chosen: FlowStep | undefined): void => {
    if (changes.some(({ after }) => allSteps(after).some(isEmptyBranch)))
      draft.notices.push('That was the only step of its branch, so the branch and its question went too.');
    writeFlows(draft, changes, chosen);
  };
  if (holder === to.holder) {
    const after = rejoined(before, node, place);
    write(
      [{ holder, before, after: after ?? withStepsAt(draft, without, place, moved) }],
      after ? from.step : moved[0],
    );
  } else {
    const arrival = { holder: to.holder, before: to.flow, after: withStepsAt(draft, to.flow, place, moved) };
    write([{ holder, before, after: without }, arrival], moved[0]);
  }
  return 'Move a step';
});
