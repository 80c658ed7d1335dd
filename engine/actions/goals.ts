import { defineAction, each } from './vocabulary';

export const goals = defineAction({
  name: 'goals',
  help: 'Lists what the current chapters ask.',
  grammar: each('goals, goal, quests, objectives'),
  only: 'with-arcs',
  isOutOfWorld: true,
  replies: {},
});
