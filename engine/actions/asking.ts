import { LISTENER } from './shared/listeners';
import { defineAction, each, reply } from './vocabulary';

export const asking = defineAction({
  name: 'asking',
  help: 'Asks someone about a topic.',
  grammar: each('ask, question, inquire of', 'the recipient about the topic'),
  synonyms: ['ask the recipient for the topic', 'talk or speak to or with the recipient about the topic'],
  usesTopics: true,
  noNoun: 'no-target',
  fromAfar: true,
  requires: [LISTENER],
  effects: [reply('unknown-topic')],
  replies: {
    'no-target': 'Who do you want to ask?',
    'unknown-topic': '{capitalize the target} {verb:has target} nothing to tell you about that.',
    'not-actor': 'You would wait a long time for an answer.',
    'too-far': 'You would have to get closer to {the target}.',
  },
});
