import { RULE_OWNERS, ruleOf } from '../../engine/graphs/naming';
import { closest, declarationOf } from '../../engine/compiler/syntax/tree';
import type { View } from '../shell/contributions';
import { deferred } from '../ui/deferred';

export default [
  {
    id: 'world',
    label: 'World',
    order: 10,
    tone: 'world',
    Component: deferred(() => import('./WorldView')),
    shows: (node) => {
      if (!closest(node, 'create')) return 0;
      if (ruleOf(node)) return 1;
      return node.form === 'score' || node.form === 'own-phrase' ? 2 : 3;
    },
  },
  {
    id: 'rules',
    label: 'Rules',
    order: 20,
    tone: 'rule',
    Component: deferred(() => import('./RulesView')),
    shows: (node) => {
      if (closest(node, 'define-arc')) return 0;
      const { form } = declarationOf(node);
      if (ruleOf(node) || RULE_OWNERS.includes(form)) return 3;
      return form === 'create' || form === 'story' ? 2 : 0;
    },
  },
  {
    id: 'scores',
    label: 'Scores',
    order: 30,
    tone: 'score',
    Component: deferred(() => import('./ScoresView')),
    shows: (node) => {
      if (closest(node, 'score', 'use-scoring')) return 4;
      return node.form === 'award' ? 2 : 0;
    },
  },
  {
    id: 'phrases',
    label: 'Phrases',
    order: 40,
    tone: 'phrase',
    Component: deferred(() => import('./PhrasesView')),
    shows: (node) => {
      if (
        closest(
          node,
          'define-phrase',
          'define-phrases',
          'phrase-entry',
          'own-phrase',
          'define-phrasebook',
          'override-message',
          'override-messages',
        )
      )
        return 4;
      return closest(node, 'phrase')?.children.length ? 2 : 0;
    },
  },
  {
    id: 'arcs',
    label: 'Arcs',
    order: 50,
    tone: 'arc',
    Component: deferred(() => import('./ArcsView')),
    shows: (node) => (closest(node, 'define-arc') ? 4 : 0),
  },
  {
    id: 'puzzles',
    label: 'Puzzles',
    order: 60,
    tone: 'neutral',
    Component: deferred(() => import('../audit/PuzzlesView')),
  },
] satisfies View[];
