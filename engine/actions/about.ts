import { defineAction, each } from './vocabulary';

export const about = defineAction({
  name: 'about',
  help: 'Tells the story’s title, authors and description.',
  grammar: each('about, info, credits'),
  isOutOfWorld: true,
  replies: {
    success: '{verbatim:title}\nA story by {verbatim:author} (version {verbatim:version})\n\n{verbatim:description}',
  },
});
