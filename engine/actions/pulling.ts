import { HAND_OVER } from './shared/held';
import {
  all,
  any,
  clear,
  convention,
  defineAction,
  each,
  hasRule,
  hasTrait,
  is,
  need,
  not,
  noun,
  reply,
  set,
  when,
} from './vocabulary';

const comesAway = any(all(hasTrait(noun, 'detachable'), is(noun, 'attached')), is(noun, 'tied'));

export const pulling = defineAction({
  name: 'pulling',
  help: 'Pulls a thing once, or pulls it free.',
  grammar: each('pull, drag, yank, tug', 'the target'),
  synonyms: ['pull or tug or yank on or at the target', 'haul or heave the target'],
  parsing: { uses: hasTrait(noun, 'pullable') },
  noNoun: 'no-target',
  requires: [
    need(
      any(hasTrait(noun, 'pullable'), all(hasRule(noun), convention('rulesImplyTraits')), comesAway),
      'cant-pull-that',
    ),
    need(not(is(noun, 'worn')), 'worn'),
    need(any(not(is(noun, 'pulled')), is(noun, 'tied')), 'already-pulled'),
  ],
  effects: [
    set(noun, 'pulled'),
    when(comesAway, [clear(noun, 'attached'), clear(noun, 'tied'), HAND_OVER, reply('detached')]),
    reply('pulled'),
  ],
  replies: {
    'no-target': 'What do you want to pull?',
    pulled: 'You give {the target} a good tug.',
    'already-pulled': 'You have pulled {the target} once, and once was enough.',
    'cant-pull-that': 'You tug at {the target}, to no purpose.',
    worn: 'You would have to take off {the target} first.',
    detached: '{capitalize the target} {verb:comes target} away.',
  },
});
