import { all, clear, defineAction, each, hasTrait, is, need, not, noun, reply } from './vocabulary';

export const extinguishing = defineAction({
  name: 'extinguishing',
  help: 'Puts out a flame.',
  grammar: each('extinguish, douse, snuff, put out, blow out', 'the target'),
  only: 'chord-4',
  parsing: {
    redirects: [{ when: all(not(hasTrait(noun, 'flammable')), hasTrait(noun, 'switchable')), action: 'switching_off' }],
  },
  noNoun: 'no-target',
  requires: [need(is(noun, 'burning'), 'not-lit')],
  effects: [clear(noun, 'burning'), reply('out')],
  replies: {
    'no-target': 'What do you want to put out?',
    'not-lit': '{capitalize the target} {verb:is target} not burning.',
    out: '{capitalize the target} {verb:goes target} out.',
  },
});
