import {
  actor,
  all,
  defineAction,
  each,
  hasRule,
  holderOf,
  isHidden,
  isKind,
  need,
  not,
  reply,
  stopHiding,
} from './vocabulary';

export const revealing = defineAction({
  name: 'revealing',
  help: 'Comes out of hiding.',
  grammar: each('stand up, come out, reveal myself, unhide, stop hiding'),
  parsing: {
    redirects: [
      { when: all(not(isHidden(actor)), not(isKind(holderOf(actor), 'room')), not(hasRule(actor))), action: 'exiting' },
    ],
  },
  isStealthy: true,
  unheardInSharpee: 'before-4',
  requires: [need(isHidden(actor), 'not-hidden')],
  effects: [stopHiding, reply('revealed')],
  replies: {
    revealed: 'You step into the open.',
    'not-hidden': 'You are in plain view already.',
  },
});
