import { actor, defineAction, each, isHidden, need, reply, stopHiding } from './vocabulary';

export const revealing = defineAction({
  name: 'revealing',
  help: 'Comes out of hiding.',
  grammar: each('stand up, come out, reveal myself, unhide, stop hiding'),
  isStealthy: true,
  unheardInSharpee: 'before-4',
  requires: [need(isHidden(actor), 'not-hidden')],
  effects: [stopHiding, reply('revealed')],
  replies: {
    revealed: 'You step into the open.',
    'not-hidden': 'You are in plain view already.',
  },
});
