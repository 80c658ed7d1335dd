import { taking } from './taking';
import {
  actor,
  all,
  defineAction,
  each,
  exists,
  holds,
  isFixed,
  isKind,
  move,
  need,
  not,
  noun,
  reply,
  replyIf,
  second,
  when,
} from './vocabulary';

export const removing = defineAction({
  name: 'removing',
  help: 'Takes a thing from the holder that is named. Rules for taking answer it too.',
  grammar: [
    'take the item from the container with or using the tool',
    ...each('remove, extract', 'the item from the container'),
  ],
  synonyms: [
    'grab or pull or fetch or lift the item from or off the container',
    'pull or grab or remove the item out of the container',
    'take or get the item from or off the container',
    'take or get the item out of the container',
  ],
  parsing: { all: all(not(isFixed(noun)), holds(second, noun)) },
  noNoun: 'no-target',
  parties: [{ thing: noun }, { thing: noun, as: 'taking' }, { thing: second }],
  requires: [
    need(exists(second), 'no-source'),
    need(not(holds(actor, noun)), 'already-have'),
    when(
      isKind(second, 'supporter'),
      [need(holds(second, noun), 'not-on-surface')],
      [need(holds(second, noun), 'not-in-container')],
    ),
    ...taking.requires,
  ],
  effects: [move(noun, actor), replyIf(isKind(second, 'supporter'), 'removed-from-surface'), reply('removed-from')],
  replies: {
    'no-target': 'What do you want to remove?',
    'no-source': 'Say what to take {the item} from.',
    'removed-from': 'You take {the item} out of {the container}.',
    'removed-from-surface': 'You lift {the item} off {the surface}.',
    'not-in-container': "You won't find {the item} in {the container}.",
    'not-on-surface': "You won't find {the item} on {the surface}.",
    'already-have': 'You have {the item} already.',
  },
});
