import { HAND_OVER } from './shared/held';
import {
  actor,
  borrowed,
  clear,
  defineAction,
  each,
  is,
  isAffordable,
  isFull,
  need,
  not,
  noun,
  payFor,
  reply,
} from './vocabulary';

export const buying = defineAction({
  name: 'buying',
  help: 'Pays a thing’s price from a counter, and takes it.',
  grammar: each('buy, purchase, pay for', 'the item'),
  only: 'chord-4',
  noNoun: 'no-target',
  requires: [
    need(is(noun, 'unpaid'), 'not-for-sale'),
    need(isAffordable(noun), 'cannot-afford'),
    need(not(isFull(actor)), borrowed('taking-container-full')),
  ],
  effects: [payFor(noun), clear(noun, 'unpaid'), HAND_OVER, reply('bought')],
  replies: {
    'no-target': 'What do you want to buy?',
    'not-for-sale': '{capitalize the item} {verb:is item} not for sale.',
    'cannot-afford': 'You cannot afford {the item}.',
    bought: 'You pay for {the item}.',
  },
});
