import { defineAction } from './vocabulary';

export const restarting = defineAction({
  name: 'restarting',
  help: 'Begins the story again.',
  grammar: ['restart'],
  parsing: { isDrastic: true },
  isOutOfWorld: true,
  replies: {
    'restart-requested': 'The story begins again.',
  },
});
