import { defineAction } from './vocabulary';

export const undoing = defineAction({
  name: 'undoing',
  help: 'Takes back the last turn.',
  grammar: ['undo'],
  isOutOfWorld: true,
  replies: {
    'undo-success': 'You take back your last move.',
    'nothing-to-undo': 'There is no move to take back.',
  },
});
