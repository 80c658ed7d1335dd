import type { Compilation } from '../../compiler/compilation';
import { compile } from '../../compiler/compile';
import { parse } from '../../compiler/syntax/parse';
import type { Page } from '../../compiler/syntax/placing';
import { isStatement, type Node } from '../../compiler/syntax/tree';
import { pageOf } from '../drafting';
import { reindented, textAtMargin } from '../inserting';
import { allSteps, findStep, flowOf, type FlowStep, type FoundStep, isBranched, linesOfStep } from './reading';
import { SideWriter } from './sides';
import { textOfLine } from './writing';

// A line's `when` belongs to the branches around it, so steps are copied as steps and not as lines.

export interface ChosenSteps extends Omit<FoundStep, 'step'> {
  readonly steps: readonly FlowStep[];
}

/** The outermost steps that some lines make up, if they are all of one flow and a branch has a part in them. */
export function branchedSteps(story: Compilation, lines: readonly Node[]): ChosenSteps | undefined {
  const found = lines.map((line) => findStep(story, line)).find(Boolean);
  if (!found || !lines.every((line) => isStatement(line) && line.parent === found.holder)) return undefined;
  const outermost = (steps: readonly FlowStep[]): FlowStep[] =>
    steps.flatMap((step) => {
      if (linesOfStep(step).every((line) => lines.includes(line))) return step;
      return step.kind === 'branch' ? outermost([...step.yes, ...step.no]) : [];
    });
  const { holder, flow } = found;
  const steps = outermost(flow);
  return steps.some((step) => isBranched(flow, step)) ? { holder, flow, steps } : undefined;
}

/** Without the questions of the branches around them. */
export function stepsText(story: Compilation, { holder, steps }: ChosenSteps): string {
  const lines = new SideWriter(story.model).linesOf(holder, steps);
  return lines.map((line) => textOfLine(pageOf(story), line, holder.span.file)).join('\n');
}

/** A step that is yet to be written, and that shares no counter with its original. */
export function copyOfStep(page: Page, step: FlowStep): FlowStep {
  if (step.kind === 'branch') {
    const copies = (side: readonly FlowStep[]): FlowStep[] => side.map((one) => copyOfStep(page, one));
    return { kind: 'branch', test: step.test, yes: copies(step.yes), no: copies(step.no) };
  }
  const { spec, node } = step;
  return { kind: 'line', spec, body: node && textAtMargin(page, node).slice(node.head.end - node.head.start) };
}

export interface ReadSteps {
  readonly steps: readonly FlowStep[];
  readonly hasLatch: boolean;
}

/** Pasted lines, if they are all statements. `needs` has the counters in which their branches note an answer. */
export function readSteps(lines: string, needs: string): ReadSteps | undefined {
  const counters = parse(needs, '')
    .nodes.filter(({ form }) => form === 'define-counter')
    .map(({ span }) => needs.slice(span.start, span.end));
  const block = `define trait pasted\n  on taking it\n${reindented(lines, '', '    ')}\n  end on\nend trait`;
  const scratch = compile([block, ...counters].join('\n\n'));
  const rule = scratch.model.declarations[0]?.children[0];
  if (!rule?.children.length || !rule.children.every((line) => isStatement(line) && !line.broken)) return undefined;
  const flow = flowOf(scratch, rule);
  return {
    steps: flow.map((step) => copyOfStep(pageOf(scratch), step)),
    hasLatch: allSteps(flow).some((step) => step.kind === 'branch' && step.latch),
  };
}
