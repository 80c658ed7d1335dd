import { defineAction, describeRoom, each, here, isPlayerActing, set, when } from './vocabulary';

export const looking = defineAction({
  name: 'looking',
  help: 'Describes the surroundings.',
  grammar: each('look, l, look [around]'),
  isStealthy: true,
  isHarmless: true,
  unheardInSharpee: 'always',
  effects: [when(isPlayerActing, [describeRoom({ mayBeFirst: true }), set(here, 'visited')])],
  replies: {
    'room-dark': 'Darkness, in every direction.',
    'contents-list': 'You notice {items}.',
    'container-contents': '{capitalize the container} {verb:holds container} {items}.',
    'surface-contents': 'Resting on {the surface} you notice {items}.',
  },
});
