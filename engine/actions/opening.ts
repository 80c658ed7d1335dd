import { rightTool } from './shared/tools';
import {
  all,
  any,
  BOTH_NOUNS,
  canOpen,
  defineAction,
  each,
  is,
  isKind,
  keyOf,
  listOf,
  need,
  not,
  noun,
  reply,
  replyIf,
  reportIf,
  same,
  second,
  set,
  shownIn,
  some,
} from './vocabulary';

const isClosed = all(canOpen(noun), not(is(noun, 'open')));

export const opening = defineAction({
  name: 'opening',
  help: 'Opens a door or a container, with a tool if it needs one.',
  grammar: [
    'open the door',
    'open the container with or using the tool',
    ...each('unwrap, uncover, open up', 'the door'),
  ],
  synonyms: ['unseal or unlatch or unzip or uncork the door'],
  parsing: {
    uses: isClosed,
    hopeless: any(all(is(noun, 'locked'), same(second, keyOf(noun))), not(canOpen(noun))),
    prefers: isClosed,
    suggests: all(isClosed, not(is(noun, 'locked'))),
  },
  noNoun: 'no-target',
  parties: BOTH_NOUNS,
  requires: [
    need(canOpen(noun), 'not-openable'),
    need(not(is(noun, 'open')), 'already-open'),
    rightTool('openable'),
    need(not(is(noun, 'locked')), 'locked'),
  ],
  effects: [
    set(noun, 'open'),
    replyIf(all(isKind(noun, 'container'), not(some(shownIn(noun)))), 'its-empty', { container: noun }),
    reply('opened', { container: noun }),
  ],
  afterwards: [reportIf(some(shownIn(noun)), 'revealing', { container: noun, items: listOf(shownIn(noun)) })],
  replies: {
    'no-target': 'What do you want to open?',
    opened: '{capitalize the item} {verb:is item} now open.',
    revealing: 'Inside {the container} you find {items}.',
    'its-empty': 'You open {the container} and find nothing inside.',
    'not-openable': '{capitalize the item} {verb:does item} not open.',
    'already-open': '{capitalize the item} {verb:is item} open already.',
    locked: 'You try {the item}: locked.',
    'no-tool': "Bare hands won't open {the item}.",
    'tool-not-held': 'You would have to pick up {the tool} first.',
    'wrong-tool': '{capitalize the tool} {verb:is tool} no use for opening {the item}.',
  },
});
