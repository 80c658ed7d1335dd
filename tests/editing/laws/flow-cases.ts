import { termsOf } from '../../../engine/compiler/analysis/entity-names';
import type { NodeSpec } from '../../../engine/compiler/syntax/print';
import { closestWith, type Node } from '../../../engine/compiler/syntax/tree';
import { flowOf } from '../../../engine/editing/flow/reading';
import { type Cases, count, entityIn, nameOf, nodesIn, type Places } from './places';

const LUCK: NodeSpec = { form: 'chance', holes: { odds: 97 } };
const lucky = ({ model }: Places['story']) =>
  nodesIn(model.declarations).filter((node) => node.holes.odds?.text === '97').length;

/** A statement that stands directly in its rule, outside any branch. */
function plainStep({ story, all, pick }: Places) {
  const lines = all.filter(
    (node) => node.parent?.form === 'clause' && ['change', 'phrase', 'award', 'move'].includes(node.form),
  );
  return pick(lines.filter((node) => flowOf(story, node.parent!).some((step) => step.node === node)));
}

/** Steps, conditions, locks and patrols. */
export const FLOW_CASES: Cases = {
  addStep: {
    'a branch': (at) => {
      const step = plainStep(at);
      return {
        intent: { at: step, port: 'next', spec: { form: 'win', holes: { when: LUCK } } },
        holds: (after) => lucky(after) === 1 && count(after, 'win') === count(at.story, 'win') + 1,
        changes: [at.factsAt(step)],
        addsTo: [step.parent],
      };
    },
  },
  moveStep: {
    'to the front': (at) => {
      const node = plainStep(at);
      const rule = closestWith(node, 'rule') as Node;
      return {
        intent: { node, at: rule, port: 'inside' },
        holds: (after) => count(after, node.form) === count(at.story, node.form),
        changes: [at.factsAt(node), 'phrases/'],
        rewrites: rule.children.map(({ span }) => span),
      };
    },
  },
  setCondition: {
    'of a rule': ({ line, factsAt }) => {
      const node = line('clause', 'every-turn');
      return {
        intent: { node, hole: 'while', condition: LUCK },
        holds: (after) => lucky(after) === 1,
        changes: [factsAt(node)],
        rewrites: [node.head],
      };
    },
  },
  lockWith: {
    'a container': ({ entity }) => {
      const [box, key] = [entity('container'), entity('thing')];
      return {
        intent: { lock: box.node, key: key.name },
        holds: (after) => nameOf(after, entityIn(after, box.name).traits.lockable?.key) === key.name,
        changes: [`entities/${box.name}/traits/`, `entities/${box.name}/starts/`],
        rewrites: termsOf(box.node).map(({ head }) => head),
      };
    },
  },
  setPatrol: {
    'two rooms': ({ entity }) => {
      const [person, route] = [entity('person'), [entity('room').name, entity('room').name]];
      return {
        intent: { person: person.node, route },
        holds: (after) =>
          String(entityIn(after, person.name).traits.patrol?.route?.map((room) => nameOf(after, room))) ===
          String(route),
        changes: [`entities/${person.name}/traits/`],
        rewrites: termsOf(person.node).map(({ head }) => head),
        addsTo: [person.node],
      };
    },
  },
  together: {
    'a thing, and a trait for it': ({ entity }) => {
      const room = entity('room');
      return {
        intent: {
          intents: [
            { gesture: 'addEntity', name: 'zinc pail', kind: 'thing', holder: room.node },
            { gesture: 'addTerm', entity: 'zinc pail', term: 'scenery' },
          ],
        },
        holds: (after) => entityIn(after, 'zinc pail').traits.scenery,
        changes: ['entities/zinc pail/'],
      };
    },
  },
};
