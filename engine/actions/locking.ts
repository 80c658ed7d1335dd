import { RIGHT_KEY } from './shared/keys';
import {
  BOTH_NOUNS,
  defineAction,
  exists,
  hasTrait,
  is,
  need,
  not,
  noun,
  reply,
  replyIf,
  second,
  set,
} from './vocabulary';

export const locking = defineAction({
  name: 'locking',
  help: 'Locks a shut door or container, with its key if it has one.',
  grammar: ['lock the target', 'lock the target with or using the key', 'secure the target'],
  parsing: { prefers: not(is(noun, 'locked')) },
  noNoun: 'no-target',
  parties: BOTH_NOUNS,
  requires: [
    need(hasTrait(noun, 'lockable'), 'not-lockable'),
    need(not(is(noun, 'locked')), 'already-locked'),
    need(not(is(noun, 'open')), 'not-closed'),
    RIGHT_KEY,
  ],
  effects: [set(noun, 'locked'), replyIf(exists(second), 'locked-with'), reply('locked')],
  replies: {
    'no-target': 'What do you want to lock?',
    locked: '{capitalize the item} {verb:is item} now locked.',
    'locked-with': 'You turn {the key}, and {the item} {verb:is item} locked.',
    'not-lockable': '{capitalize the item} {verb:has item} no lock.',
    'already-locked': '{capitalize the item} {verb:is item} locked already.',
    'not-closed': 'You would have to shut {the item} first.',
    'no-key': 'Say which key to lock {the item} with.',
    'wrong-key': "{capitalize the key} won't turn in that lock.",
    'key-not-held': 'You would have to pick up {the key} first.',
  },
});
