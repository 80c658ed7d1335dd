import type { Compilation } from '../../compiler/compilation';
import { hasRole, type Node } from '../../compiler/syntax/tree';
import { formHasRole, type FormId } from '../../language/forms';
import { canHold } from '../can-hold';
import { type Draft, refuse } from '../drafting';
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

export const isRefusalStep = (step: FlowStep): boolean =>
  step.kind === 'line' && formHasRole(step.spec.form, 'refusal');

/** Why a form cannot stand on the yes or no side of a branch. */
export function notOnASide(form: FormId): string {
  return formHasRole(form, 'refusal')
    ? 'Only the start of a rule can refuse its action, before any branch. Put the question in an “Only if” there.'
    : 'In Chord, this kind of branch cannot stand on one side of a yes-or-no branch. Put it first, and the question inside it.';
}

export function isOnASide(flow: readonly FlowStep[], { at, port }: FlowPlace): boolean {
  return port === 'next' ? !flow.some(({ node }) => node === at) : port !== 'inside';
}

/** Whether nothing but refusals comes before a place. */
function isAtTheStart(flow: readonly FlowStep[], { at, port }: FlowPlace): boolean {
  return port === 'inside' || flow.some((step) => step.node === at && isRefusalStep(step));
}

/** After all that a rule does, but for its ending. */
export function endOf(story: Compilation, rule: Node): FlowPlace {
  const at = flowOf(story, rule).findLast((one) => one.kind === 'branch' || !hasRole(one.node, 'ending'))?.node;
  return at ? { at, port: 'next' } : { at: rule, port: 'inside' };
}

/** Refusals are asked before anything is done, so they stay at the front wherever steps are put. */
export function withStepsAt(
  { notices }: Draft,
  flow: readonly FlowStep[],
  place: FlowPlace,
  added: readonly FlowStep[],
): readonly FlowStep[] {
  const { at, port } = place;
  const [refusals, others] = [added.filter(isRefusalStep), added.filter((step) => !isRefusalStep(step))];
  const front = flow.findLastIndex(isRefusalStep) + 1;
  if (isAtTheStart(flow, place))
    return flow.toSpliced(front, 0, ...others).toSpliced(flow.findIndex(({ node }) => node === at) + 1, 0, ...refusals);
  if (refusals.length > 0 && isOnASide(flow, place)) refuse(notOnASide('refuse'));
  if (refusals.length > 0) notices.push('A refusal is asked before anything is done, so it went to the rule’s start.');
  const placed = exchanged(flow, at, (step) => {
    if (port === 'next' || port === 'inside') return [step, ...others];
    return step.kind === 'branch'
      ? [{ ...step, [port]: [...others, ...step[port]] }]
      : refuse('That step has no sides.');
  });
  return placed.toSpliced(front, 0, ...refusals);
}
