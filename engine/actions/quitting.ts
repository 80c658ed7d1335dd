import { defineAction, each } from './vocabulary';

export const quitting = defineAction({
  name: 'quitting',
  help: 'Stops playing.',
  grammar: each('quit, q, exit game'),
  parsing: { isDrastic: true },
  isOutOfWorld: true,
  replies: {
    'quit-confirmed': 'Thank you for playing.',
  },
});
