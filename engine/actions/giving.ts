import { OF_HELD_THINGS } from './shared/held';
import {
  actor,
  any,
  borrowed,
  BOTH_NOUNS,
  defineAction,
  each,
  exists,
  isKind,
  isWithin,
  move,
  need,
  not,
  noun,
  pickUp,
  reply,
  same,
  second,
} from './vocabulary';

export const giving = defineAction({
  name: 'giving',
  help: 'Hands a thing to a person, who keeps it.',
  grammar: [
    'give the item to the recipient',
    'give the recipient the item',
    ...each('offer, hand', 'the item to the recipient'),
    'hand the recipient the item',
  ],
  synonyms: [
    'pass or deliver or present or bring or return the item to the recipient',
    'offer or pass or feed or bring the recipient the item',
    'feed the item to the recipient',
  ],
  parsing: { ...OF_HELD_THINGS, usesOn: isKind(second, 'person'), hopeless: same(second, noun) },
  noNoun: 'no-item',
  parties: BOTH_NOUNS,
  requires: [
    need(exists(second), 'no-recipient'),
    pickUp(noun),
    need(isKind(second, 'person'), 'not-actor'),
    need(not(any(same(second, actor), same(second, noun))), 'self'),
    need(not(isWithin(second, noun)), borrowed('putting-cant-put-in-itself')),
  ],
  effects: [move(noun, second), reply('given')],
  replies: {
    'no-item': 'What do you want to give?',
    'no-recipient': 'Say who should have it.',
    given: 'You hand {the item} to {the recipient}.',
    'not-actor': 'Only a person could accept that.',
    self: 'You have {the item} already.',
  },
});
