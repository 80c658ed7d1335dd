import {
  actor,
  all,
  any,
  defineAction,
  each,
  type Effect,
  exists,
  hasManner,
  hasTrait,
  holderOf,
  holds,
  is,
  isFixed,
  isFull,
  isKind,
  isOverridden,
  isWithin,
  move,
  need,
  not,
  noun,
  reply,
  replyIf,
  same,
  when,
} from './vocabulary';

const source = holderOf(noun);
const from = { second: source };

/** A story's own wording for a take serves an implicit one too. */
const announce = <Key extends string>(key: Key): Effect<Key | 'implicit'>[] => [
  replyIf(all(hasManner('implicit'), not(isOverridden(`taking-${key}`))), 'implicit', from),
  reply(key, from),
];

export const taking = defineAction({
  name: 'taking',
  help: 'Picks a thing up.',
  grammar: each('take, get, grab, acquire, collect, pick up, take up', 'the item'),
  laterGrammar: ['retrieve the item'],
  synonyms: [
    'fetch or snatch or seize or steal or pocket or obtain or gather or pluck or nab or bring or keep the item',
    'pick the item up',
    'pick or carry or hold the item',
  ],
  parsing: {
    prefers: all(not(holds(actor, noun)), not(isFixed(noun))),
    all: all(
      not(isFixed(noun)),
      not(isWithin(actor, noun)),
      not(isWithin(noun, actor)),
      not(isKind(source, 'person')),
      any(not(exists(source)), isFixed(source)),
    ),
    suggests: all(not(isFixed(noun)), not(isKind(source, 'person'))),
  },
  noNoun: 'no-target',
  allOfNothing: 'nothing-to-take',
  requires: [
    need(not(same(noun, actor)), 'cant-take-self'),
    need(not(holds(actor, noun)), 'already-have'),
    need(not(isKind(noun, 'room')), 'cant-take-room'),
    need(not(any(hasTrait(noun, 'scenery'), isKind(noun, 'door'), is(noun, 'attached'))), 'fixed-in-place'),
    need(not(is(noun, 'tied')), 'attached'),
    need(not(any(isFixed(noun), isWithin(actor, noun))), 'cannot-take'),
    need(not(is(noun, 'unpaid')), 'unpaid'),
    need(not(isFull(actor)), 'container-full'),
  ],
  effects: [
    replyIf(hasManner('several'), 'taken-multi', from),
    when(
      all(exists(source), not(isKind(source, 'room')), not(same(source, holderOf(actor)))),
      announce('taken-from'),
      announce('taken'),
    ),
    move(noun, actor),
  ],
  replies: {
    'no-target': 'What do you want to take?',
    attached: 'You would have to untie {the item} first.',
    taken: 'You pick up {the item}.',
    'taken-from': 'You take {the item} from {the container}.',
    'taken-multi': '{capitalize item}: picked up.',
    'already-have': 'You have {the item} already.',
    'cant-take-self': 'You are as close to yourself as you will ever get.',
    'cant-take-room': 'There is no picking up a whole place.',
    'cannot-take': '{capitalize the item} {verb:is item} not yours to carry off.',
    'fixed-in-place': '{capitalize the item} {verb:stays item} firmly put.',
    'container-full': 'You have no hand free for anything more.',
    'nothing-to-take': 'There is nothing here that you could pick up.',
    implicit: '(picking up {the item} first)',
    unpaid: 'You would have to buy {the item} first.',
  },
});
