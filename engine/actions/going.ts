import { DOOR_OPEN } from './shared/doors';
import {
  actor,
  all,
  defineAction,
  destination,
  door,
  each,
  exists,
  hasExits,
  helm,
  holderOf,
  isHeadingOut,
  isKind,
  isVehicle,
  isWayBarred,
  namesWay,
  need,
  not,
  passBarriers,
  roomOf,
  travel,
  vehicle,
  when,
} from './vocabulary';

const isAboard = isVehicle(holderOf(actor));
const ride = { vehicle };

export const going = defineAction({
  name: 'going',
  help: 'Walks out of the room, by a direction or a passage.',
  grammar: [...each('go, walk, run, head, travel', 'the direction'), 'the direction'],
  synonyms: ['go or walk or run or head to the direction'],
  parsing: {
    redirects: [
      { when: all(isHeadingOut, not(isKind(holderOf(actor), 'room'))), action: 'exiting' },
      { when: helm('steers'), action: 'steering', way: 'same' },
    ],
  },
  // A room's rules are for walking out of it, so the room walked into has no say.
  parties: [{ thing: roomOf(actor) }, { thing: door, when: not(isWayBarred) }],
  requires: [
    need(namesWay, 'no-direction'),
    when(
      isAboard,
      [need(exists(holderOf(vehicle)), 'vehicle-under-way', ride), need(helm('drives'), 'vehicle-ride', ride)],
      [need(isKind(holderOf(actor), 'room'), 'not-in-room')],
    ),
    passBarriers,
    need(not(helm('is-away')), 'vehicle-under-way', ride),
    when(
      hasExits(roomOf(actor)),
      [need(exists(destination), 'no-exit-that-way')],
      [need(exists(destination), 'no-exits')],
    ),
    DOOR_OPEN,
    when(isAboard, [need(helm('admits'), 'vehicle-cannot-go', ride)]),
  ],
  effects: [travel],
  replies: {
    'no-direction': 'Which way do you want to go?',
    'no-exit-that-way': 'There is no way through in that direction.',
    'no-exits': 'No way leads out of here.',
    'door-closed': 'You would have to open {the door} first.',
    'door-locked': 'You try {the door}: locked.',
    'not-in-room': 'You would have to get out first.',
    'vehicle-ride': '{capitalize the vehicle} {verb:is vehicle} not yours to steer. You would have to get out first.',
    'vehicle-cannot-go': '{capitalize the vehicle} will not go that way.',
    'vehicle-under-way': 'You would have to wait for {the vehicle} to stop.',
    'too-dark': 'Darkness, in every direction.',
  },
});
