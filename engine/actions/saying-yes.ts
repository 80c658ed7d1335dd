import { PARTNER_OR_ROOM } from './shared/addressed';
import { defineAction, each, reply } from './vocabulary';

export const sayingYes = defineAction({
  name: 'saying_yes',
  help: 'Says yes, to whoever the player is talking with, or else to the room.',
  grammar: each('yes'),
  addedIn: '4.1',
  parties: PARTNER_OR_ROOM,
  effects: [reply('nobody-asked')],
  replies: { 'nobody-asked': 'You agree, to no question in particular.' },
});
