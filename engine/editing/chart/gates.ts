import type { Milestone } from '../../chart/milestones';
import type { Model } from '../../compiler/analysis/model';
import type { Compilation } from '../../compiler/compilation';
import type { NodeSpec } from '../../compiler/syntax/print';
import { anyHoles, hasRole, type Node } from '../../compiler/syntax/tree';
import { linesOf } from '../inserting';
import { meaningOf, operandsOf, type Path } from '../logic';
import { conditionOf } from '../requirements';
import { specOf } from '../spec-of';
import { isAbout, testsIn } from './asking';
import { entrancesOf, nodesAt } from './lines';

/** The lines whose conditions stand between the player and a milestone. */
export function gatesOf(model: Model, milestone: Milestone): Node[] {
  const { entities } = model.draft;
  if (milestone.kind === 'reach')
    return entrancesOf(model, milestone.entity ?? -1).flatMap(({ from, exit }) => {
      const barriers = entities[from]?.barriers.filter(({ direction }) => direction === exit.direction) ?? [];
      const doorRules = nodesAt(model, entities[exit.door ?? -1]?.rules ?? []);
      return [...nodesAt(model, [...barriers, ...(exit.while ? [exit] : [])]), ...doorRules.flatMap(refusalsIn)];
    });
  const rules = nodesAt(model, milestone.rules);
  const refusals = rules.flatMap(refusalsIn);
  if (milestone.kind === 'get') return refusals;
  const effects = nodesAt(model, milestone.effects).filter((line) => anyHoles(line).when);
  const gated = rules.filter((rule) => anyHoles(rule).while && !refusals.includes(rule));
  return [...refusals, ...gated, ...(milestone.kind === 'ending' ? effects : [])];
}

/** A rule that always refuses does so by its `while`. */
function refusalsIn(rule: Node): Node[] {
  const refusals = linesOf(rule).filter((line) => hasRole(line, 'refusal'));
  return refusals.some(({ form }) => form === 'refuse') && anyHoles(rule).while ? [rule] : refusals;
}

/** A test within a gate's condition. */
export interface GateTest {
  readonly line: Node;
  readonly hole: string | undefined;
  readonly condition: NodeSpec;
  readonly path: Path;
  /** The condition says when the way is shut, rather than when it is open. */
  readonly isShutting: boolean;
}

const topicOf = (test: NodeSpec): string => meaningOf(test).replace(/^!/, '');

function pathTo(condition: NodeSpec, topic: string): Path | undefined {
  if (topicOf(condition) === topic) return [];
  for (const [at, operand] of operandsOf(condition).entries()) {
    const path = pathTo(operand, topic);
    if (path) return [at, ...path];
  }
  return undefined;
}

const isShutting = (line: Node): boolean =>
  line.form === 'barrier' || linesOf(line).some(({ form }) => form === 'refuse');

/** Where the gates of one milestone ask about another. */
export function gateTests(story: Compilation, before: Milestone, after: Milestone): GateTest[] {
  const { model, sources } = story;
  return gatesOf(model, after).flatMap((line) => {
    const test = testsIn(line).find((one) => isAbout(model, one, before));
    const hole = ['while', 'when'].find((name) => anyHoles(line)[name]);
    const condition = test && conditionOf(story, line, hole);
    const path = test && condition && pathTo(condition, topicOf(specOf(sources, test)));
    return condition && path ? { line, hole, condition, path, isShutting: isShutting(line) } : [];
  });
}
