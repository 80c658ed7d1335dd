import { PARTNER_OR_ROOM } from './shared/addressed';
import { defineAction, each, reply } from './vocabulary';

export const sayingNo = defineAction({
  name: 'saying_no',
  help: 'Says no, to whoever the player is talking with, or else to the room.',
  grammar: each('no'),
  addedIn: '4.1',
  parties: PARTNER_OR_ROOM,
  effects: [reply('nobody-asked')],
  replies: { 'nobody-asked': 'You decline, though nothing was offered.' },
});
