import { defineAction, each, isKind, noun, reply, replyIf } from './vocabulary';

export const kissing = defineAction({
  name: 'kissing',
  help: 'Kisses or hugs someone or something.',
  grammar: each('kiss, hug, embrace', 'the target'),
  addedIn: '4.1',
  parsing: { prefers: isKind(noun, 'person') },
  noNoun: 'no-target',
  effects: [replyIf(isKind(noun, 'person'), 'kissed-person'), reply('kissed-thing')],
  replies: {
    'no-target': 'Whom do you want to kiss?',
    'kissed-person': 'Your affection is noted, and goes no further.',
    'kissed-thing': '{capitalize the target} {verb:is target} unmoved by your affection.',
  },
});
