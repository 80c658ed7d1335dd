import {
  actor,
  all,
  defineAction,
  each,
  exists,
  hasRule,
  holderOf,
  holds,
  isKind,
  isShut,
  move,
  need,
  not,
  noun,
  reply,
  same,
  when,
} from './vocabulary';

const place = holderOf(actor);
const left = { place, container: place };

export const exiting = defineAction({
  name: 'exiting',
  help: 'Gets out of a container, or off a supporter.',
  grammar: [
    ...each('go out, exit, get out, leave, climb out'),
    ...each('exit, get out of, climb out of', 'the container'),
    'disembark',
    ...each('disembark, get off', 'the vehicle'),
    'alight',
  ],
  synonyms: [
    'get off or down or up',
    'stand',
    'leave the container',
    'get off of the vehicle',
    'get or climb or step up or down from the vehicle',
    'climb or step or jump off the vehicle',
  ],
  parsing: {
    hopeless: isKind(noun, 'room'),
    redirects: [
      { when: all(not(exists(noun)), isKind(place, 'room')), action: 'going', way: 'out' },
      { when: all(holds(actor, noun), not(hasRule(noun))), action: 'dropping' },
    ],
  },
  parties: [{ thing: place, when: not(isKind(place, 'room')) }],
  requires: [
    when(exists(noun), [
      when(
        isKind(noun, 'supporter'),
        [need(same(noun, place), 'not-on-that')],
        [need(same(noun, place), 'not-in-that')],
      ),
    ]),
    need(all(exists(place), not(isKind(place, 'room'))), 'already-outside', left),
    need(exists(holderOf(place)), 'nowhere-to-go', left),
    need(not(isShut(place)), 'container-closed', left),
  ],
  effects: [reply('exited', left), move(actor, holderOf(place))],
  replies: {
    exited: 'You leave {the place}.',
    'already-outside': 'There is nothing to get out of. To leave this place, name a direction.',
    'container-closed': 'You would have to open {the container} first.',
    'nowhere-to-go': 'There is nowhere to get out to.',
    'not-in-that': 'You would have to be in {the container} first.',
    'not-on-that': 'You would have to be on {the container} first.',
  },
});
