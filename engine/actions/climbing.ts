import {
  actor,
  all,
  any,
  defineAction,
  each,
  exists,
  hasTrait,
  holds,
  isKind,
  isShut,
  isWithin,
  move,
  need,
  not,
  noun,
  reply,
  roomOf,
} from './vocabulary';

export const climbing = defineAction({
  name: 'climbing',
  help: 'Climbs onto a supporter, or into a container.',
  grammar: each('climb, climb up, climb down, scale, ascend, descend', 'the target'),
  synonyms: ['climb on or onto the target'],
  parsing: {
    uses: all(hasTrait(noun, 'climbable'), not(hasTrait(noun, 'enterable'))),
    hopeless: not(isKind(noun, 'supporter', 'container')),
  },
  noNoun: 'no-target',
  requires: [
    need(
      any(hasTrait(noun, 'climbable'), all(isKind(noun, 'supporter'), hasTrait(noun, 'enterable'))),
      'not-climbable',
    ),
    need(not(holds(noun, actor)), 'already-there'),
    need(
      all(isKind(noun, 'supporter', 'container'), not(isShut(noun)), not(isWithin(noun, actor)), exists(roomOf(noun))),
      'climb-nowhere',
    ),
  ],
  effects: [move(actor, noun), reply('climbed-onto')],
  replies: {
    'no-target': 'Say what you want to climb.',
    'climbed-onto': 'You scramble up onto {the target}.',
    'not-climbable': '{capitalize the object} {verb:offers object} no foothold.',
    'climb-nowhere': 'There is nothing to reach by climbing {the object}.',
    'already-there': 'You are on {the place} already.',
  },
});
