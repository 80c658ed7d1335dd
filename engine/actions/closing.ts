import { canOpen, clear, defineAction, each, is, need, noun, reply } from './vocabulary';

export const closing = defineAction({
  name: 'closing',
  help: 'Shuts a door or a container.',
  grammar: each('close, shut, cover', 'the door'),
  synonyms: ['slam or seal the door'],
  parsing: { prefers: is(noun, 'open') },
  noNoun: 'no-target',
  requires: [need(canOpen(noun), 'not-closable'), need(is(noun, 'open'), 'already-closed')],
  effects: [clear(noun, 'open'), reply('closed')],
  replies: {
    'no-target': 'What do you want to close?',
    closed: 'You shut {the item}.',
    'not-closable': '{capitalize the item} {verb:does item} not close.',
    'already-closed': '{capitalize the item} {verb:is item} shut already.',
  },
});
