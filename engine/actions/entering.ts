import {
  actor,
  all,
  convention,
  defineAction,
  each,
  exists,
  goTo,
  hasTrait,
  hatchOf,
  holds,
  isKind,
  isShut,
  isVehicle,
  isWithin,
  move,
  need,
  not,
  noun,
  reply,
  replyIf,
  report,
  roomOf,
  same,
  when,
} from './vocabulary';

export const entering = defineAction({
  name: 'entering',
  help: 'Gets into or onto a thing. On a room or a region, its rules are for arriving.',
  grammar: [
    ...each('enter, get in, get into, climb in, climb into, go in, go into', 'the portal'),
    ...each('board, get on', 'the vehicle'),
  ],
  synonyms: [
    'sit or stand or lie on or in the portal',
    'go or walk through the portal',
    'get or climb onto the vehicle',
  ],
  parsing: {
    suggests: all(isVehicle(noun), not(holds(noun, actor))),
    redirects: [{ when: isKind(noun, 'door'), action: 'going', way: 'through-noun' }],
  },
  noNoun: 'no-target',
  // In Chord 3.3 a rule for entering speaks only of arriving in a room.
  parties: [{ thing: noun, when: all(not(isKind(noun, 'room')), convention('enteringMeansBoarding')) }],
  requires: [
    need(not(holds(noun, actor)), 'already-inside'),
    need(
      all(hasTrait(noun, 'enterable'), not(same(noun, actor)), not(isWithin(noun, actor)), exists(roomOf(noun))),
      'not-enterable',
    ),
    need(not(isShut(noun)), 'container-closed'),
  ],
  effects: [
    when(
      exists(hatchOf(noun)),
      [report('boarded'), goTo(hatchOf(noun))],
      [move(actor, noun), replyIf(isKind(noun, 'supporter'), 'entered-on'), reply('entered')],
    ),
  ],
  replies: {
    'no-target': 'What do you want to enter?',
    entered: 'You settle inside {the place}.',
    boarded: 'You go aboard {the place}.',
    'entered-on': 'You settle on {the place}.',
    'not-enterable': 'There is no getting into {the place}.',
    'already-inside': 'That is where you are already.',
    'container-closed': 'You would have to open {the container} first.',
  },
});
