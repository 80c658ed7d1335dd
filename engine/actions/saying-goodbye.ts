import { defineAction, each, endTalk, exists, need, noun, partner, reply, same, when } from './vocabulary';

export const sayingGoodbye = defineAction({
  name: 'saying_goodbye',
  help: 'Ends the talk that is under way. The other person’s “on leaving” greeting answers.',
  grammar: [
    ...each('goodbye, farewell, bye, say goodbye, say farewell'),
    ...each('goodbye to, say goodbye to, say farewell to', 'the person'),
  ],
  addedIn: '4.1',
  awakenedBy: ['saying_goodbye'],
  fromAfar: true,
  parties: [{ thing: partner }],
  requires: [need(exists(partner), 'not-talking'), when(exists(noun), [need(same(noun, partner), 'not-talking-to')])],
  effects: [reply('said-goodbye', { target: partner }), endTalk],
  replies: {
    'not-talking': 'You are not talking with anyone.',
    'not-talking-to': 'You are not talking with {the target}.',
    'said-goodbye': 'You take your leave of {the target}.',
  },
});
