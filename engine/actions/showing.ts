import { OF_HELD_THINGS } from './shared/held';
import {
  actor,
  BOTH_NOUNS,
  defineAction,
  each,
  exists,
  holderOf,
  is,
  isKind,
  need,
  not,
  noun,
  pickUp,
  reply,
  replyIf,
  same,
  second,
} from './vocabulary';

export const showing = defineAction({
  name: 'showing',
  help: 'Shows a thing to a person.',
  grammar: [
    'show the item to the recipient',
    'show the recipient the item',
    ...each('display, present', 'the item to the recipient'),
  ],
  parsing: { ...OF_HELD_THINGS, usesOn: isKind(second, 'person') },
  noNoun: 'no-item',
  parties: BOTH_NOUNS,
  requires: [
    need(exists(second), 'no-viewer'),
    pickUp(noun),
    need(isKind(second, 'person'), 'not-actor'),
    need(not(same(second, actor)), 'self'),
    need(same(holderOf(second), holderOf(actor)), 'viewer-too-far'),
  ],
  effects: [replyIf(is(noun, 'worn'), 'wearing-shown'), reply('shown')],
  replies: {
    'no-item': 'What do you want to show?',
    'no-viewer': 'Say who should see it.',
    shown: 'You hold up {the item} for {the viewer} to see.',
    'wearing-shown': 'You let {the viewer} see how {the item} {verb:looks item} on you.',
    'viewer-too-far': 'You would have to get closer to {the viewer}.',
    'not-actor': 'Only a person could appreciate that.',
    self: 'You have seen {the item} already.',
  },
});
