import { LISTENER } from './shared/listeners';
import { defineAction, each, hasTopics, isKind, noun, reply, replyIf } from './vocabulary';

export const talking = defineAction({
  name: 'talking',
  help: 'Greets someone.',
  grammar: [
    ...each('talk to or with, speak to or with, chat with, converse with', 'the target'),
    ...each('tell me more, continue, go on'),
  ],
  synonyms: ['greet the target'],
  parsing: { suggests: isKind(noun, 'person') },
  noNoun: 'no-target',
  fromAfar: true,
  requires: [LISTENER],
  effects: [replyIf(hasTopics(noun), 'has-topics'), reply('no-response')],
  replies: {
    'no-target': 'Who do you want to talk to?',
    'no-response': 'No answer comes from {the target}.',
    'has-topics': '{capitalize the target} {verb:waits target} for you to ask something.',
    'not-actor': 'You would wait a long time for an answer.',
    self: 'You know what you would say.',
    'too-far': 'You would have to get closer to {the target}.',
  },
});
