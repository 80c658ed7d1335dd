import {
  all,
  candidate,
  contentsOf,
  defineAction,
  is,
  isKind,
  isShut,
  listOf,
  not,
  noun,
  reply,
  replyIf,
  reveal,
  some,
  when,
} from './vocabulary';

const concealed = contentsOf(noun, is(candidate, 'concealed'));

export const lookingUnder = defineAction({
  name: 'looking_under',
  help: 'Reveals what a thing conceals, as searching would, but with rules of its own.',
  grammar: ['look under or beneath or underneath the target'],
  synonyms: ['l under or beneath or underneath the target'],
  only: 'chord-4',
  addedIn: '4.1',
  noNoun: 'no-target',
  effects: [
    when(not(all(isKind(noun, 'container'), isShut(noun))), [
      replyIf(some(concealed), 'found-under', { items: listOf(concealed) }),
      reveal(noun),
    ]),
    reply('nothing-under'),
  ],
  replies: {
    'no-target': 'What do you want to look under?',
    'found-under': 'Under {the target} you find {items}.',
    'nothing-under': 'There is nothing under {the target}.',
  },
});
