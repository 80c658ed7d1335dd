import { defineAction, each } from './vocabulary';

export const restoring = defineAction({
  name: 'restoring',
  help: 'Goes back to the saved place.',
  grammar: each('restore, load, load game, restore game'),
  parsing: { isDrastic: true },
  isOutOfWorld: true,
  replies: {
    'game-restored': 'You are back at your saved place.',
    'no-saves': 'You have not saved a place yet.',
    'corrupt-save': 'That is not a saved game, or it is damaged. Nothing has changed.',
    'incompatible-save': 'That game was saved by a newer Fretboard. Nothing has changed.',
  },
});
