import { defineAction, each, hasRule, need, noun, reply } from './vocabulary';

export const turning = defineAction({
  name: 'turning',
  help: 'Does only what a rule says.',
  grammar: each('turn, rotate, twist', 'the target'),
  noNoun: 'no-target',
  requires: [need(hasRule(noun), 'cant-turn-that')],
  effects: [reply('turned')],
  replies: {
    'no-target': 'What do you want to turn?',
    turned: 'You give {the target} a turn.',
    'cant-turn-that': '{capitalize the target} {verb:does target} not turn.',
  },
});
