import { declarationOf, type Node } from '../../../engine/compiler/syntax/tree';
import { FORMS } from '../../../engine/language/forms';
import { type Cases, count, entityIn, nameOf, nodesIn, phrasesSaidOnlyBy, spansOfPhrases, unfolded } from './places';

/** The line of a block that holds a node. */
function lineAround(node: Node): Node {
  return node.parent?.parent ? lineAround(node.parent) : node;
}

/** Deleting, duplicating and pasting. */
export const BLOCK_CASES: Cases = {
  removeNodes: {
    'a thing and what needs it': ({ entity, mentions, factsAt, story }) => {
      const thing = entity('thing', 'container');
      const going = new Set<Node>([thing.node]);
      const users = new Set<Node>();
      for (const node of going)
        for (const { node: user } of mentions(node)) {
          users.add(declarationOf(user));
          going.add(declarationOf(user).form === 'create' ? lineAround(user) : declarationOf(user));
        }
      const declared = nodesIn([...going]).flatMap((node) => story.model.declared.get(node) ?? []);
      const said = phrasesSaidOnlyBy(story, [...going]);
      return {
        intent: { nodes: [thing.node] },
        holds: (after) => !entityIn(after, thing.name),
        changes: [
          ...([...users].some(({ holes }) => 'fact' in holes) ? ['cast/claims/'] : []),
          ...[thing.node, ...users].map(factsAt),
          ...[...declared, ...said].map(({ kind, name }) => `${kind}s/${name}/`),
        ],
        rewrites: [...[...going].map(({ span }) => span), ...spansOfPhrases(said)],
      };
    },
    'a statement': ({ story, line, factsAt }) => {
      const node = line('change', 'move', 'award', 'win');
      const said = phrasesSaidOnlyBy(story, [node]);
      const isLastOfBranch = node.parent!.form === 'alternative' && node.parent!.children.length === 1;
      return {
        intent: { nodes: [node] },
        holds: (after) => count(after, node.form) === count(story, node.form) - 1,
        changes: [factsAt(node), ...said.map(({ name }) => `phrases/${name}/`)],
        rewrites: [isLastOfBranch ? node.parent!.span : node.span, ...spansOfPhrases(said)],
      };
    },
  },
  duplicate: {
    'an entity': ({ story, entity }) => {
      const { node, name } = entity('thing', 'room', 'person');
      const isCopy = (other: { name: string }) => !entityIn(story, other.name);
      const stem = name.replace(/ \d+$/, '');
      const own = nodesIn([node]).flatMap((inner) => story.model.declared.get(inner) ?? []);
      return {
        intent: { nodes: [node] },
        holds: (after) => after.program!.entities.filter(isCopy).length === 1,
        changes: [`entities/${stem} `, ...own.slice(1).map((it) => `${it.kind}s/${it.name.replace(/-\d+$/, '')}`)],
      };
    },
    'a line': ({ story, line, factsAt }) => {
      const node = line('change', 'move', 'select', 'every-turn');
      return {
        intent: { nodes: [node] },
        holds: (after) => count(after, node.form) > count(story, node.form),
        changes: [factsAt(node), ...(FORMS[node.form].body ? ['phrases/'] : [])],
        addsTo: [node],
      };
    },
  },
  paste: {
    'a thing into a room': ({ entity }) => {
      const room = entity('room');
      return {
        intent: { text: 'create the zither\r\n\r\n  It hums.\r\n', near: room.node },
        holds: (after) => nameOf(after, entityIn(after, 'zither').place?.holder) === room.name,
        changes: ['entities/zither/'],
      };
    },
    'a statement beside another': ({ story, line, factsAt }) => {
      const near = line('change', 'move', 'phrase');
      return {
        intent: { text: 'lose', near },
        holds: (after) => count(after, 'lose') === count(story, 'lose') + 1,
        changes: [factsAt(near)],
        rewrites: unfolded(near.parent!),
        addsTo: [near],
      };
    },
  },
};
