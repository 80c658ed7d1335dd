import { defineAction, each, hasRule, need, noun, reply } from './vocabulary';

export const raising = defineAction({
  name: 'raising',
  help: 'Does only what a rule says.',
  grammar: each('raise, lift', 'the target'),
  unheardInSharpee: 'before-4',
  noNoun: 'no-target',
  requires: [need(hasRule(noun), 'cant-raise-that')],
  effects: [reply('raised')],
  replies: {
    'no-target': 'What do you want to raise?',
    raised: 'Up {verb:goes target} {the target}.',
    'cant-raise-that': 'There is no raising {the target}.',
  },
});
