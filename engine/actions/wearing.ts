import {
  actor,
  all,
  borrowed,
  defineAction,
  each,
  exists,
  hasRule,
  hasTrait,
  hasVerb,
  holds,
  is,
  need,
  not,
  noun,
  pickUp,
  reply,
  rivalOf,
  set,
} from './vocabulary';

const isUnworn = all(hasTrait(noun, 'wearable'), not(is(noun, 'worn')));

export const wearing = defineAction({
  name: 'wearing',
  help: 'Puts on clothes, one piece to each part of the body.',
  grammar: each('wear, don, equip, put on', 'the item'),
  synonyms: [
    'try on the item',
    'dress in the item',
    'slip or tie or throw on the item',
    'pull the item on',
    'put the item on',
  ],
  parsing: {
    uses: isUnworn,
    redirects: [
      {
        when: all(hasVerb('put'), hasTrait(noun, 'switchable'), not(hasTrait(noun, 'wearable')), not(hasRule(noun))),
        action: 'switching_on',
      },
    ],
    prefers: isUnworn,
    suggests: all(isUnworn, holds(actor, noun)),
  },
  noNoun: 'no-target',
  requires: [
    need(hasTrait(noun, 'wearable'), 'not-wearable'),
    need(not(all(is(noun, 'worn'), holds(actor, noun))), 'already-wearing'),
    need(not(exists(rivalOf(noun))), borrowed('taking-off-prevents-removal'), { blocking: rivalOf(noun) }),
    pickUp(noun),
  ],
  effects: [set(noun, 'worn'), reply('worn')],
  replies: {
    'no-target': 'What do you want to wear?',
    worn: 'You are now wearing {the item}.',
    'not-wearable': '{capitalize the item} {verb:is item} not made for wearing.',
    'already-wearing': 'You have {the item} on already.',
  },
});
