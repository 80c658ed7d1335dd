import type { FormWith } from '../../../language/forms';
import type { Goal, GoalStep, Influence } from '../../program/cast';
import type { EntityId } from '../../program/ids';
import { childOf, childrenOf, childrenWith, isValid, type Node, textsOf } from '../../syntax/tree';
import { quote } from '../../text/wording';
import { lowerCommand } from '../acting';
import { type Analysis, present } from '../analysis';
import { lowerCondition, lowerLine } from '../conditions';
import { requiresBreaking } from './tests';

function lowerStep(analysis: Analysis, step: Node<FormWith<'goal-step'>>): GoalStep | undefined {
  const site = analysis.site(step);
  if (step.form !== 'goal-command') return lowerLine(analysis, step, site);
  if (!isValid(step)) return undefined;
  return (
    lowerCommand(analysis, step, site) ??
    analysis.error(
      'unknown-step',
      `${quote(step.holes.sentence.text)} is not a step. A goal can “move to”, “seek”, “acquire”, “drop”, “give”, “wait for”, “say” and “act”.`,
      step.head,
    )
  );
}

export function lowerGoal(analysis: Analysis, node: Node<'goal'>, owner: EntityId): Goal | undefined {
  const { name, priority } = node.holes;
  const gate = childOf(node, 'active-when')?.holes.condition;
  const when = gate && lowerCondition(analysis, gate.node);
  const steps = present(childrenWith(node, 'goal-step').map((step) => lowerStep(analysis, step)));
  const discharges = requiresBreaking(when, owner);
  return (
    name && priority && { site: analysis.site(node), name: name.text, priority: priority.text, when, steps, discharges }
  );
}

export function lowerInfluence(analysis: Analysis, node: Node<'influence'>): Influence | undefined {
  const lines = childrenOf(node, 'influence-phrase');
  const phrases = present(lines.map((line) => lowerLine(analysis, line, analysis.site(line))));
  const { name, manners } = node.holes;
  if (!name || textsOf(manners).includes('active')) return undefined;
  return { site: analysis.site(node), name: analysis.fold(name.text), phrases };
}
