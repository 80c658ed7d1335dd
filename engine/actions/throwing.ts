import { breaksIf } from './breaking';
import { OF_HELD_THINGS } from './shared/held';
import {
  actor,
  all,
  any,
  BOTH_NOUNS,
  defineAction,
  each,
  exists,
  hasTrait,
  holderOf,
  isFull,
  isKind,
  isShut,
  move,
  need,
  not,
  noun,
  pickUp,
  reply,
  replyIf,
  same,
  second,
  set,
  when,
} from './vocabulary';

const at = { target: second };
const lands = all(isKind(second, 'supporter', 'container'), not(isShut(second)), not(isFull(second)));

const { breaks, party } = breaksIf(hasTrait(noun, 'fragile'));

export const throwing = defineAction({
  name: 'throwing',
  help: 'Throws a thing, which lands in or on a target that has room for it. A fragile thing breaks.',
  grammar: [
    'throw the item at the target',
    ...each('throw, toss, hurl', 'the item'),
    'throw the item to the recipient',
    'toss the item at the target',
    'toss the item to the recipient',
    'hurl the item at the target',
    'hurl the item to the recipient',
  ],
  synonyms: ['chuck or fling or lob the item at the target'],
  parsing: OF_HELD_THINGS,
  noNoun: 'no-item',
  parties: [...BOTH_NOUNS, party],
  requires: [
    pickUp(noun),
    when(exists(second), [
      need(not(any(same(second, actor), same(second, noun))), 'self', at),
      need(any(isKind(second, 'door'), same(holderOf(second), holderOf(actor))), 'target-not-here', at),
    ]),
  ],
  effects: [
    when(breaks, [set(noun, 'broken'), replyIf(exists(second), 'breaks-against', at), reply('breaks-on-impact')]),
    when(
      lands,
      [move(noun, second), replyIf(isKind(second, 'supporter'), 'lands-on', at), reply('lands-in', at)],
      [
        move(noun, holderOf(actor)),
        replyIf(isKind(second, 'container'), 'bounces-off', at),
        replyIf(exists(second), 'hits-target', at),
        reply('thrown-down'),
      ],
    ),
  ],
  replies: {
    'no-item': 'What do you want to throw?',
    'thrown-down': 'You fling {the item} to the floor.',
    'hits-target': '{capitalize the item} {verb:strikes item} {the target} squarely.',
    'bounces-off': '{capitalize the item} {verb:glances item} off {the target} and {verb:drops item}.',
    'lands-on': '{capitalize the item} {verb:comes item} to rest on {the target}.',
    'lands-in': '{capitalize the item} {verb:drops item} neatly into {the target}.',
    'breaks-on-impact': '{capitalize the item} {verb:breaks item} apart on landing.',
    'breaks-against': '{capitalize the item} {verb:breaks item} apart on {the target}.',
    'target-not-here': 'There is no sign of {the target} here.',
    self: 'You make a poor target for your own arm.',
  },
});
