import { breaksIf } from './breaking';
import { OF_HELD_THINGS } from './shared/held';
import {
  actor,
  all,
  borrowed,
  defineAction,
  each,
  exists,
  hasManner,
  hasTrait,
  holderOf,
  holds,
  is,
  isFull,
  isKind,
  move,
  need,
  not,
  noun,
  reply,
  replyIf,
  set,
  USUAL_PARTIES,
  when,
} from './vocabulary';

const floor = holderOf(actor);
const there = { second: floor };
const { breaks, party } = breaksIf(all(hasTrait(noun, 'fragile'), isKind(floor, 'room')));

export const dropping = defineAction({
  name: 'dropping',
  help: 'Leaves a held thing where the actor is. A fragile thing breaks on the floor.',
  grammar: each('drop, discard, release, put down, throw away, let go of', 'the item'),
  synonyms: [
    'ditch or dump or abandon or lose the item',
    'get rid of the item',
    'lay or leave the item down or behind',
    'put or set the item down',
    'set down the item',
    'throw the item away',
  ],
  parsing: OF_HELD_THINGS,
  noNoun: 'no-target',
  allOfNothing: 'nothing-to-drop',
  parties: [...USUAL_PARTIES, party],
  requires: [
    need(holds(actor, noun), 'not-held', there),
    need(not(is(noun, 'worn')), 'still-worn', there),
    need(not(all(isKind(floor, 'container'), isFull(floor))), borrowed('putting-no-room'), there),
  ],
  effects: [
    move(noun, floor),
    when(breaks, [set(noun, 'broken'), reply('dropped-breaks', there)]),
    // What sinks on an expanse has been told of already.
    when(exists(holderOf(noun)), [
      replyIf(hasManner('several'), 'dropped-multi', there),
      replyIf(isKind(floor, 'container'), 'dropped-in', there),
      replyIf(isKind(floor, 'supporter'), 'dropped-on', there),
      reply('dropped', there),
    ]),
  ],
  replies: {
    'no-target': 'What do you want to drop?',
    dropped: 'You set down {the item}.',
    'dropped-breaks': '{capitalize the item} {verb:breaks item} apart on landing.',
    'dropped-in': 'You leave {the item} in {the container}.',
    'dropped-on': 'You leave {the item} on {the surface}.',
    'dropped-multi': '{capitalize item}: set down.',
    'not-held': "You don't have {the item}.",
    'nothing-to-drop': 'You have nothing to set down.',
    'still-worn': 'You would have to take off {the item} first.',
  },
});
