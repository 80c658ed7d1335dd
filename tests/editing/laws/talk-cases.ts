import { talkRowOf } from '../../../engine/editing/talk/speakers';
import { flowOf } from '../../../engine/editing/flow/reading';
import { declarationOf, type Node } from '../../../engine/compiler/syntax/tree';
import { type Cases, count, type Places, unfolded } from './places';

/** The lines that a person says outside any branch, with the row and the person of each. */
function spokenLines({ story, all }: Places) {
  return all.flatMap((node) => {
    const [row, person] = [talkRowOf(node), story.model.topicOwners.get(declarationOf(node))];
    const isPlain = node.form === 'phrase' && row && flowOf(story, row).some((step) => step.node === node);
    return isPlain && person ? { node, row, person } : [];
  });
}

const linesOf = (row: Node) => [row.head, ...row.children.map(({ span }) => span)];

/** Questions, and ways through a talk that join. */
export const TALK_CASES: Cases = {
  askQuestion: {
    'after a line': (at) => {
      const { node, row, person } = at.pick(spokenLines(at));
      return {
        intent: { line: node },
        holds: (after) =>
          ['define-exchange', 'then-asks'].every(
            (form) => count(after, form as never) === count(at.story, form as never) + 1,
          ),
        changes: [`entities/${person.name}/`, 'cast/'],
        addsTo: [row, person.node],
        rewrites: unfolded(row),
      };
    },
  },
  rejoin: {
    'a line to one of another row': (at) => {
      const from = at.pick(spokenLines(at));
      const to = at.pick(spokenLines(at).filter(({ row, person }) => person === from.person && row !== from.row));
      const tables = at.all.filter((node) => node.form === 'define-topics');
      return {
        intent: { node: to.node, at: from.node, port: 'next' },
        holds: (after) =>
          count(after, 'deflect') > count(at.story, 'deflect') && count(after, 'phrase') === count(at.story, 'phrase'),
        changes: [`entities/${from.person.name}/`, 'phrases/'],
        addsTo: [from.row, to.row, ...tables],
        rewrites: [...unfolded(from.row), ...linesOf(to.row)],
      };
    },
  },
};
