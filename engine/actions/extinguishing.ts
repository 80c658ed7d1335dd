import {
  all,
  clear,
  defineAction,
  each,
  hasTrait,
  here,
  is,
  isDark,
  isOverridden,
  need,
  not,
  noun,
  reply,
  replyIf,
} from './vocabulary';

const hasSwitch = all(hasTrait(noun, 'switchable'), not(hasTrait(noun, 'flammable')));

export const extinguishing = defineAction({
  name: 'extinguishing',
  help: 'Puts out a flame.',
  grammar: [
    ...each('extinguish, douse, snuff, put out, blow out, snuff out', 'the target'),
    ...each('put, blow', 'the target out'),
  ],
  only: 'chord-4',
  parsing: {
    prefers: is(noun, 'burning'),
    redirects: [{ when: hasSwitch, action: 'switching_off' }],
  },
  noNoun: 'no-target',
  requires: [need(all(is(noun, 'burning'), not(hasSwitch)), 'not-lit')],
  effects: [
    clear(noun, 'burning'),
    replyIf(isOverridden('extinguishing-out'), 'out'),
    replyIf(isDark(here), 'extinguished-into-darkness'),
    reply('extinguished'),
  ],
  replies: {
    'no-target': 'What do you want to put out?',
    'not-lit': '{capitalize the target} {verb:is target} not burning.',
    out: '{capitalize the target} {verb:goes target} out.',
    extinguished: '{capitalize the target} {verb:goes target} out.',
    'extinguished-into-darkness': '{capitalize the target} {verb:goes target} out, and the dark closes in.',
  },
});
