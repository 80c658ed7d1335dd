import {
  actor,
  any,
  defineAction,
  each,
  exists,
  hasTrait,
  holds,
  is,
  need,
  not,
  noun,
  reply,
  same,
  second,
  set,
  toolOf,
  when,
} from './vocabulary';

const flame = toolOf(noun, 'flammable');

export const burning = defineAction({
  name: 'burning',
  help: 'Sets a thing alight, with its flame if it needs one.',
  grammar: [...each('burn, ignite, set fire to', 'the target'), 'burn the target with or using the tool'],
  synonyms: ['light the target', 'light or burn the target with or using the tool'],
  only: 'chord-4',
  noNoun: 'no-target',
  requires: [
    need(hasTrait(noun, 'flammable'), 'not-flammable'),
    need(not(is(noun, 'burning')), 'already-lit'),
    when(exists(flame), [
      need(any(not(exists(second)), same(second, flame)), 'no-flame'),
      need(holds(actor, flame), 'no-flame'),
      when(hasTrait(flame, 'flammable'), [need(is(flame, 'burning'), 'no-flame')]),
    ]),
  ],
  effects: [set(noun, 'burning'), reply('lit')],
  replies: {
    'no-target': 'What do you want to burn?',
    'not-flammable': '{capitalize the target} will not catch.',
    'already-lit': '{capitalize the target} {verb:is target} burning already.',
    'no-flame': 'You have nothing that would light {the target}.',
    lit: '{capitalize the target} {verb:catches target} light.',
  },
});
