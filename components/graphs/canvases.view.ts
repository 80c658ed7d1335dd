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
    shows: (node) =>
      !closest(node, 'create') ? 0 : ruleOf(node) ? 1 : node.form === 'score' || node.form === 'own-phrase' ? 2 : 3,
  },
  {
    id: 'rules',
    label: 'Rules',
    order: 20,
    tone: 'rule',
    Component: deferred(() => import('./RulesView')),
    shows: (node) =>
      closest(node, 'define-arc')
        ? 0
        : ruleOf(node) || RULE_OWNERS.includes(declarationOf(node).form)
          ? 3
          : ['create', 'story'].includes(declarationOf(node).form)
            ? 2
            : 0,
  },
  {
    id: 'scores',
    label: 'Scores',
    order: 30,
    tone: 'score',
    Component: deferred(() => import('./ScoresView')),
    shows: (node) => (closest(node, 'score', 'use-scoring') ? 4 : node.form === 'award' ? 2 : 0),
  },
  {
    id: 'phrases',
    label: 'Phrases',
    order: 40,
    tone: 'phrase',
    Component: deferred(() => import('./PhrasesView')),
    shows: (node) =>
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
        ? 4
        : closest(node, 'phrase')?.children.length
          ? 2
          : 0,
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
