import { THE_ROOM } from './shared/addressed';
import { defineAction, each, reply } from './vocabulary';

export const waking = defineAction({
  name: 'waking',
  help: 'Tries to wake. The room’s rules answer.',
  grammar: each('wake, wake up'),
  addedIn: '4.1',
  parties: THE_ROOM,
  effects: [reply('already-awake')],
  replies: { 'already-awake': 'This is as awake as you get.' },
});
