import { defineAction, each } from './vocabulary';

export const again = defineAction({
  name: 'again',
  help: 'Repeats the last command.',
  grammar: each('again, g'),
  isOutOfWorld: true,
  replies: {
    'nothing-to-repeat': 'You have not done anything yet.',
  },
});
