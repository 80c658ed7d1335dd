import { THE_ROOM } from './shared/addressed';
import { defineAction, each, reply } from './vocabulary';

export const jumping = defineAction({
  name: 'jumping',
  help: 'Jumps on the spot. The room’s rules answer.',
  grammar: each('jump, jump up, leap, hop'),
  addedIn: '4.1',
  parties: THE_ROOM,
  effects: [reply('jumped')],
  replies: { jumped: 'Your feet leave the ground, briefly.' },
});
