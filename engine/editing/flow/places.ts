import type { Compilation } from '../../compiler/compilation';
import type { Node } from '../../compiler/syntax/tree';
import { formHasRole } from '../../language/forms';
import { canHold } from '../can-hold';
import { refuse } from '../drafting';
import { findStep, type FlowStep, flowOf, type FoundStep } from './reading';

/** A port of a flow: first `inside` a rule or block, `next` after a step, or first on a branch's `yes` or `no` side. */
export interface FlowPlace {
  readonly at: Node;
  readonly port: 'inside' | 'next' | 'yes' | 'no';
}

export function stepAt(story: Compilation, node: Node): FoundStep {
  return findStep(story, node) ?? refuse('That is not a step of a rule.');
}

export function flowAt(story: Compilation, { at, port }: FlowPlace): Omit<FoundStep, 'step'> {
  if (port !== 'inside') return stepAt(story, at);
  return canHold(at, 'phrase') ? { holder: at, flow: flowOf(story, at) } : refuse('That cannot hold steps.');
}

/** Exchanges the step that `node` stands for. Steps that do not hold it stay the same objects. */
export function exchanged(
  steps: readonly FlowStep[],
  node: Node | undefined,
  exchange: (step: FlowStep) => readonly FlowStep[],
): readonly FlowStep[] {
  const next = steps.flatMap((step) => {
    if (step.node === node) return exchange(step);
    if (step.kind === 'line') return step;
    const [yes, no] = [exchanged(step.yes, node, exchange), exchanged(step.no, node, exchange)];
    return yes === step.yes && no === step.no ? step : { ...step, yes, no };
  });
  return next.length === steps.length && next.every((step, at) => step === steps[at]) ? steps : next;
}

const isRefusal = (step: FlowStep): boolean => step.kind === 'line' && formHasRole(step.spec.form, 'refusal');

/** Refusals are asked before anything is done, so they stay at the front wherever a step is put. */
export function withStepAt(flow: readonly FlowStep[], { at, port }: FlowPlace, added: FlowStep): readonly FlowStep[] {
  if (isRefusal(added)) {
    const after = port === 'inside' ? -1 : flow.findIndex((step) => step.node === at && isRefusal(step));
    return flow.toSpliced(port === 'inside' || after >= 0 ? after + 1 : flow.findLastIndex(isRefusal) + 1, 0, added);
  }
  if (port === 'inside' || flow.some((step) => step.node === at && isRefusal(step)))
    return flow.toSpliced(flow.findLastIndex(isRefusal) + 1, 0, added);
  return exchanged(flow, at, (step) => {
    if (port === 'next') return [step, added];
    return step.kind === 'branch' ? [{ ...step, [port]: [added, ...step[port]] }] : refuse('That step has no sides.');
  });
}
