import {
  actor,
  all,
  defineAction,
  destination,
  door,
  each,
  exists,
  hasExits,
  holderOf,
  is,
  isHeadingOut,
  isKind,
  isWayBarred,
  namesWay,
  need,
  not,
  passBarriers,
  roomOf,
  travel,
  when,
} from './vocabulary';

const through = { door, second: destination };

export const going = defineAction({
  name: 'going',
  help: 'Walks out of the room, by a direction or a passage.',
  grammar: [...each('go, walk, run, head, travel', 'the direction'), 'the direction'],
  synonyms: ['go or walk or run or head to the direction'],
  parsing: { redirects: [{ when: all(isHeadingOut, not(isKind(holderOf(actor), 'room'))), action: 'exiting' }] },
  // A room's rules are for walking out of it, so the room walked into has no say.
  parties: [{ thing: roomOf(actor) }, { thing: door, when: not(isWayBarred) }],
  requires: [
    need(namesWay, 'no-direction'),
    need(isKind(holderOf(actor), 'room'), 'not-in-room'),
    passBarriers,
    when(
      hasExits(holderOf(actor)),
      [need(exists(destination), 'no-exit-that-way')],
      [need(exists(destination), 'no-exits')],
    ),
    when(exists(door), [
      when(
        is(door, 'locked'),
        [need(is(door, 'open'), 'door-locked', through)],
        [need(is(door, 'open'), 'door-closed', through)],
      ),
    ]),
  ],
  effects: [travel],
  replies: {
    'no-direction': 'Which way do you want to go?',
    went: 'You head {verbatim:direction}.',
    'no-exit-that-way': 'There is no way through in that direction.',
    'cant-go': 'There is no way through in that direction.',
    'destination-not-found': 'There is no way through in that direction.',
    'no-exits': 'No way leads out of here.',
    'door-closed': 'You would have to open {the door} first.',
    'door-locked': 'You try {the door}: locked.',
    'movement-blocked': '{verbatim:message}',
    'not-in-room': 'You would have to get out first.',
    'too-dark': 'Darkness, in every direction.',
    'need-light': 'You dare not go that way without a light.',
    'contents-list': 'You notice {items}.',
  },
});
