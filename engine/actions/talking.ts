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
    talked: 'You say hello to {the target}.',
    'first-meeting': 'You say hello to {the target}.',
    'no-response': 'No answer comes from {the target}.',
    'formal-greeting': '{capitalize the target} {verb:returns target} your greeting.',
    'casual-greeting': '{capitalize the target} {verb:returns target} your greeting.',
    'friendly-greeting': '{capitalize the target} {verb:returns target} your greeting.',
    'greets-again': '{capitalize the target} {verb:greets target} you once more.',
    'remembers-you': '{capitalize the target} {verb:greets target} you once more.',
    'has-topics': '{capitalize the target} {verb:waits target} for you to ask something.',
    'nothing-to-say': '{capitalize the target} {verb:is target} in no mood to talk.',
    'not-available': '{capitalize the target} {verb:is target} in no mood to talk.',
    'not-actor': 'You would wait a long time for an answer.',
    self: 'You know what you would say.',
    'too-far': 'You would have to get closer to {the target}.',
    'not-visible': 'There is no sign of {the target}.',
  },
});
