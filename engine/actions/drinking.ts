import { CONSUME } from './shared/consuming';
import {
  all,
  convention,
  defineAction,
  each,
  hasServings,
  hasTrait,
  isFixed,
  need,
  not,
  noun,
  pickUp,
  reply,
  replyIf,
  takeServing,
  when,
} from './vocabulary';

export const drinking = defineAction({
  name: 'drinking',
  help: 'Drinks one helping.',
  grammar: [...each('drink, sip, quaff, swallow, imbibe', 'the item'), ...each('drink, sip', 'from the target')],
  synonyms: ['gulp or swig the item'],
  parsing: { uses: hasTrait(noun, 'drinkable') },
  noNoun: 'no-item',
  requires: [
    need(hasTrait(noun, 'drinkable'), 'not-drinkable'),
    need(hasServings(noun), 'already-consumed'),
    when(not(isFixed(noun)), [pickUp(noun)]),
  ],
  effects: [
    // A drink is often named for its cup, which Chord 3.3 leaves in hand.
    when(
      all(convention('rulesImplyTraits'), not(isFixed(noun))),
      [...CONSUME, replyIf(hasServings(noun), 'drunk-some')],
      [takeServing(noun)],
    ),
    reply('drunk'),
  ],
  replies: {
    'no-item': 'What do you want to drink?',
    drunk: 'You swallow {the item}.',
    'drunk-some': 'You have a mouthful of {the item}.',
    'not-drinkable': '{capitalize the item} {verb:is item} not for drinking.',
    'already-consumed': 'Not a drop is left.',
  },
});
