import { actor, convention, defineAction, each, reply, roomOf } from './vocabulary';

export const sleeping = defineAction({
  name: 'sleeping',
  help: 'Lets a turn go by, asleep.',
  grammar: each('sleep, nap, doze, rest, slumber'),
  laterGrammar: each('go to sleep, go to bed, lie down'),
  parties: [{ thing: roomOf(actor), when: convention('hasChord4Actions') }],
  unheardInSharpee: 'before-4',
  effects: [reply('slept')],
  replies: {
    slept: 'You close your eyes for a little while.',
  },
});
