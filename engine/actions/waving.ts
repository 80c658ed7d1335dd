import { actor, defineAction, each, exists, holds, need, not, noun, reply, replyIf, roomOf, when } from './vocabulary';

export const waving = defineAction({
  name: 'waving',
  help: 'Waves a held thing, or a hand. The thing’s rules answer, or else the room’s.',
  grammar: [...each('wave, wave hands, wave hand'), 'wave the target'],
  addedIn: '4.1',
  parsing: { prefers: holds(actor, noun) },
  parties: [{ thing: noun }, { thing: roomOf(actor), when: not(exists(noun)) }],
  requires: [when(exists(noun), [need(holds(actor, noun), 'not-held')])],
  effects: [replyIf(exists(noun), 'waved'), reply('waved-hands')],
  replies: {
    'not-held': 'You would have to pick up {the target} first.',
    waved: 'You flourish {the target}.',
    'waved-hands': 'You raise a hand.',
  },
});
