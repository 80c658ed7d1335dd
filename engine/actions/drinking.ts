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
    quaffed: 'You swallow {the item}.',
    gulped: 'You swallow {the item}.',
    'drunk-all': 'You drain {the item}.',
    'empty-now': 'You drain {the item}.',
    'drunk-some': 'You have a mouthful of {the item}.',
    sipped: 'You have a mouthful of {the item}.',
    'drunk-from': 'You take a drink from {the item}.',
    'from-container': 'You take a drink from {the item}.',
    refreshing: 'You drink {the item}, and feel the better for it.',
    satisfying: 'You drink {the item}, and feel the better for it.',
    'thirst-quenched': 'You drink {the item}, and feel the better for it.',
    'not-drinkable': '{capitalize the item} {verb:is item} not for drinking.',
    'already-consumed': 'Not a drop is left.',
    'container-closed': 'You would have to open {the item} first.',
    'not-visible': 'There is no sign of {the item}.',
    'not-reachable': '{capitalize the item} {verb:is item} out of reach.',
  },
});
