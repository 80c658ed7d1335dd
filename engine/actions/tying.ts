import {
  actor,
  all,
  BOTH_NOUNS,
  borrowed,
  defineAction,
  each,
  exists,
  firstOf,
  holderOf,
  isKind,
  isReachable,
  isWithin,
  move,
  need,
  not,
  noun,
  pickUp,
  reply,
  same,
  second,
  tie,
  is,
} from './vocabulary';

const anchor = { anchor: second };

export const tying = defineAction({
  name: 'tying',
  help: 'Ties a thing to another, and leaves it there until it is untied or pulled free.',
  grammar: [...each('tie, fasten, attach', 'the item to the anchor'), 'tie the item'],
  addedIn: '4.1',
  awakenedBy: ['tying', 'untying'],
  pairsWithAnything: true,
  noNoun: 'no-target',
  parties: BOTH_NOUNS,
  requires: [
    need(exists(second), 'no-anchor'),
    need(all(not(same(second, noun)), not(isWithin(second, noun))), 'self'),
    need(not(isKind(second, 'person')), 'not-to-people', anchor),
    need(isReachable(second), borrowed('scope-not-reachable'), { item: second }),
    pickUp(noun),
    need(not(is(noun, 'worn')), borrowed('dropping-still-worn')),
  ],
  // A door, a room or a backdrop has no holder.
  effects: [move(noun, firstOf(holderOf(second), holderOf(actor))), tie(noun, second), reply('tied', anchor)],
  replies: {
    'no-target': 'What do you want to tie?',
    'no-anchor': 'Say what {the item} should be tied to.',
    self: 'That would only make a tangle.',
    'not-to-people': '{capitalize the anchor} would not stand for it.',
    tied: 'You make {the item} fast to {the anchor}.',
  },
});
