import { defineAction, hasTrait, need, noun, reply } from './vocabulary';

export const consulting = defineAction({
  name: 'consulting',
  help: 'Looks a topic up in a readable thing, which answers from its topics.',
  grammar: [
    'consult the source about the topic',
    'look up the topic in the source',
    'read about the topic in the source',
  ],
  addedIn: '4.1',
  usesTopics: true,
  parsing: { prefers: hasTrait(noun, 'readable') },
  noNoun: 'no-target',
  fromAfar: true,
  requires: [need(hasTrait(noun, 'readable'), 'not-consultable')],
  effects: [reply('nothing-found')],
  replies: {
    'no-target': 'What do you want to consult?',
    'not-consultable': 'There is nothing to look up in {the target}.',
    'nothing-found': '{capitalize the target} {verb:has target} no entry for that.',
  },
});
