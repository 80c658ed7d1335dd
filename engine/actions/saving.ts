import { defineAction, each } from './vocabulary';

export const saving = defineAction({
  name: 'saving',
  help: 'Saves the player’s place.',
  grammar: each('save, save game'),
  isOutOfWorld: true,
  replies: {
    'game-saved': 'Your place is saved.',
    'save-failed': 'Your place could not be saved: {verbatim:reason}',
  },
});
