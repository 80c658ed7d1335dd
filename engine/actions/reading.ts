import {
  any,
  defineAction,
  each,
  hasRule,
  hasTrait,
  hasWriting,
  isFixed,
  need,
  not,
  noun,
  pickUp,
  reply,
  replyIf,
  when,
  writingOn,
} from './vocabulary';

export const reading = defineAction({
  name: 'reading',
  help: 'Reads what is written on a thing.',
  grammar: each('read, peruse, study', 'the target'),
  synonyms: ['skim or browse the target'],
  parsing: { uses: hasTrait(noun, 'readable'), suggests: hasTrait(noun, 'readable') },
  noNoun: 'what-to-read',
  requires: [
    need(any(hasTrait(noun, 'readable'), hasRule(noun)), 'not-readable'),
    when(not(isFixed(noun)), [pickUp(noun)]),
  ],
  effects: [replyIf(hasWriting(noun), 'read-text', { text: writingOn(noun) }), reply('nothing-written')],
  replies: {
    'what-to-read': 'Say what you want to read.',
    'read-text': 'You read {the item}:\n{verbatim:text}',
    'not-readable': '{capitalize the item} {verb:bears item} no writing.',
    'nothing-written': 'You find nothing on {the item} worth reading.',
  },
});
