import {
  actor,
  BOTH_NOUNS,
  defineAction,
  each,
  exists,
  holderOf,
  holds,
  isKind,
  need,
  not,
  noun,
  reply,
  same,
  second,
} from './vocabulary';

const wanted = { item: second };

export const askingFor = defineAction({
  name: 'asking_for',
  help: 'Asks someone for a thing in sight. They refuse, unless a rule hands it over.',
  grammar: each('ask, beg', 'the person for the item'),
  only: 'chord-4',
  addedIn: '4.1',
  pairsWithAnything: true,
  parsing: { prefers: isKind(noun, 'person') },
  noNoun: 'no-target',
  fromAfar: true,
  parties: BOTH_NOUNS,
  requires: [
    need(exists(second), 'no-item'),
    need(isKind(noun, 'person'), 'not-actor'),
    need(not(same(noun, actor)), 'self'),
    need(same(holderOf(noun), holderOf(actor)), 'too-far'),
    need(not(holds(actor, second)), 'already-have', wanted),
  ],
  effects: [reply('refused', wanted)],
  replies: {
    'no-target': 'Whom do you want to ask?',
    'no-item': 'Say what you want from {the target}.',
    'not-actor': 'You would wait a long time for an answer.',
    self: 'You are in no position to grant yourself favours.',
    'too-far': 'You would have to get closer to {the target}.',
    'already-have': 'You have {the item} already.',
    refused: '{capitalize the target} {verb:makes target} no move to hand over {the item}.',
  },
});
