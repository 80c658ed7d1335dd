import type { Node } from '../../../compiler/syntax/tree';
import { findingsAmong, type Repair, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

export function problemIn({ dialect }: StoryView): string {
  return `Sharpee does not accept this in Chord ${dialect}.`;
}

/** A rule for 3.3 whose findings are the nodes that have a repair. */
export function lowering<Line extends Node>(
  nodes: (view: StoryView) => readonly Line[],
  repairOf: (view: StoryView, node: Line) => Repair | false | undefined,
): SharpeeRule {
  return {
    code: 'other-dialect',
    inSharpee: 'refused',
    until: '3.3',
    find: (view) =>
      findingsAmong(nodes(view), (node) => {
        const repair = repairOf(view, node);
        return repair && { node, problem: problemIn(view), repair };
      }),
  };
}
