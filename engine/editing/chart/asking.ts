import type { Milestone } from '../../chart/milestones';
import { listIn } from '../../compiler/analysis/analysis';
import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { hasRole, isCondition, isForm, type Node, walk } from '../../compiler/syntax/tree';
import { remembering } from '../../compiler/text/remembering';

/** Which of a story's tests ask about a milestone. */

const symbolsByNode = remembering(({ references }: Model) => {
  const index = new Map<Node, StorySymbol[]>();
  for (const { node, symbol } of references) listIn(index, node).push(symbol);
  return index;
});

export const symbolsIn = (model: Model, node: Node): readonly StorySymbol[] => symbolsByNode(model).get(node) ?? [];

export const isWritten = ({ kind }: StorySymbol): boolean => kind === 'state' || kind === 'counter' || kind === 'score';

/** The single tests in a line's own conditions. */
export function testsIn(line: Node): Node[] {
  const tests: Node[] = [];
  for (const inner of line.inner)
    walk(inner, (node) => isCondition(node) && !hasRole(node, 'connective') && tests.push(node));
  return tests;
}

/** Whether a test asks for the thing, the room, or something that the milestone's rules write. */
export function isAbout(model: Model, test: Node, milestone: Milestone): boolean {
  const named = symbolsIn(model, test);
  const namesIt = named.some(({ kind, index }) => kind === 'entity' && index === milestone.entity);
  if (namesIt && milestone.kind === 'get' && isForm(test, 'has', 'holds', 'wears')) return true;
  if (namesIt && milestone.kind === 'reach' && isForm(test, 'visited', 'is-in')) return true;
  const written = milestone.effects.flatMap(({ site }) => {
    const line = model.sites[site];
    return line && hasRole(line, 'write') ? symbolsIn(model, line) : [];
  });
  return named.some((symbol) => isWritten(symbol) && written.includes(symbol));
}
