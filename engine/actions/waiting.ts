import { defineAction, each, reply } from './vocabulary';

export const waiting = defineAction({
  name: 'waiting',
  help: 'Lets a turn go by.',
  grammar: each('wait, z'),
  synonyms: ['pause or stay or linger'],
  isIdle: true,
  isStealthy: true,
  unheardInSharpee: 'always',
  effects: [reply('time-passes')],
  replies: {
    'time-passes': 'You let a moment go by.',
  },
});
