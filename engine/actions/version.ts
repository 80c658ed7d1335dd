import { defineAction } from './vocabulary';

export const version = defineAction({
  name: 'version',
  help: 'Tells the story’s version.',
  grammar: ['version'],
  isOutOfWorld: true,
  replies: {
    'version-no-date': '{verbatim:storyTitle}, version {verbatim:storyVersion}, running on Fretboard.',
  },
});
