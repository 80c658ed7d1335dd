import { actor, all, clear, defineAction, each, holds, is, need, noun, reply } from './vocabulary';

const isWornByActor = all(is(noun, 'worn'), holds(actor, noun));

export const takingOff = defineAction({
  name: 'taking_off',
  help: 'Takes off clothes, which stay in hand.',
  grammar: [...each('remove, doff, unequip, take off', 'the item'), 'take the item off'],
  synonyms: ['pull or slip off the item'],
  parsing: { prefers: is(noun, 'worn'), all: isWornByActor },
  noNoun: 'no-target',
  requires: [need(isWornByActor, 'not-wearing')],
  effects: [clear(noun, 'worn'), reply('removed')],
  replies: {
    'no-target': 'What do you want to take off?',
    removed: 'You are no longer wearing {the item}.',
    'not-wearing': "You don't have {the item} on.",
    'prevents-removal': '{capitalize the blocking} would have to come off first.',
  },
});
