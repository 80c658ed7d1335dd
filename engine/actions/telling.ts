import { LISTENER } from './shared/listeners';
import { defineAction, each, reply } from './vocabulary';

export const telling = defineAction({
  name: 'telling',
  help: 'Tells someone about a topic.',
  grammar: each('tell, inform', 'the recipient about the topic'),
  usesTopics: true,
  noNoun: 'no-target',
  fromAfar: true,
  requires: [LISTENER],
  effects: [reply('not-interested')],
  replies: {
    'no-target': 'Who do you want to tell?',
    'not-interested': '{capitalize the target} {verb:lets target} that pass without comment.',
    'not-actor': 'Your news falls on no ears at all.',
    'too-far': 'You would have to get closer to {the target}.',
  },
});
