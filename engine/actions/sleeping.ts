import { defineAction, each, reply } from './vocabulary';

export const sleeping = defineAction({
  name: 'sleeping',
  help: 'Lets a turn go by, asleep.',
  grammar: each('sleep, nap, doze, rest, slumber'),
  unheardInSharpee: 'before-4',
  effects: [reply('slept')],
  replies: {
    slept: 'You close your eyes for a little while.',
    'cant-sleep-here': 'This is no place to sleep.',
  },
});
