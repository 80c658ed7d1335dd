import { defineAction, hasRule, need, noun, reply } from './vocabulary';

export const lowering = defineAction({
  name: 'lowering',
  help: 'Does only what a rule says.',
  grammar: ['lower the target'],
  unheardInSharpee: 'before-4',
  noNoun: 'no-target',
  requires: [need(hasRule(noun), 'cant-lower-that')],
  effects: [reply('lowered')],
  replies: {
    'no-target': 'What do you want to lower?',
    lowered: 'Down {verb:goes target} {the target}.',
    'cant-lower-that': 'There is no lowering {the target}.',
  },
});
