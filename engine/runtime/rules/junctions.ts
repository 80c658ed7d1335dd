import { TESTS_PER_STEP } from '../../language/limits';
import type { Site } from '../../compiler/program/ids';
import type { Condition, SingleTest } from '../../compiler/program/rules';
import { testsIn } from '../../compiler/program/walk';
import type { Test, World } from '../game';

/** One test, and what follows from each answer: another test, or the answer of the whole condition. */
interface DecisionNode {
  readonly test: Test;
  readonly ifTrue: DecisionNode | boolean;
  readonly ifFalse: DecisionNode | boolean;
  /** The part to point at if the whole condition fails here. */
  readonly part: Site;
}

const failures = new WeakMap<World, Site>();

/** Of the condition that failed last, the part that had to hold and did not. Only kept for a narrator that explains. */
export function lastFailure(world: World): Site | undefined {
  return failures.get(world);
}

/** Turns `and`, `or` and `not` into jumps between tests, so that no length or depth of them uses up the stack. */
export function compileJunctions(whole: Condition, compileTest: (test: SingleTest) => Test): Test {
  // In written order, since saves know the slots of chance by it.
  const tests = testsIn(whole).map(({ test }) => compileTest(test));
  const link = (
    condition: Condition,
    ifTrue: DecisionNode | boolean,
    ifFalse: DecisionNode | boolean,
    part?: Site,
  ): DecisionNode | boolean => {
    const site = part ?? condition.site;
    switch (condition.kind) {
      case 'and':
        return condition.parts.reduceRight((next, inner) => link(inner, next, ifFalse, part), ifTrue);
      case 'or':
        return condition.parts.reduceRight((next, inner) => link(inner, ifTrue, next, site), ifFalse);
      case 'not':
        return link(condition.part, ifFalse, ifTrue, site);
      default:
        return { test: tests.pop() as Test, ifTrue, ifFalse, part: site };
    }
  };
  const first = link(whole, true, false);
  return (world, frame) => {
    let at = first;
    let part = whole.site;
    let tried = 0;
    for (; typeof at !== 'boolean'; tried++) {
      part = at.part;
      at = at.test(world, frame) ? at.ifTrue : at.ifFalse;
    }
    if (tried >= TESTS_PER_STEP) world.budget -= Math.floor(tried / TESTS_PER_STEP);
    if (!at && world.narrator.explains) failures.set(world, part);
    return at;
  };
}
