import { PARTNER_OR_ROOM } from './shared/addressed';
import { defineAction, each, reply } from './vocabulary';

export const sayingSorry = defineAction({
  name: 'saying_sorry',
  help: 'Apologises, to whoever the player is talking with, or else to the room.',
  grammar: each('sorry, apologize, apologise'),
  addedIn: '4.1',
  parties: PARTNER_OR_ROOM,
  effects: [reply('nothing-to-apologize-for')],
  replies: { 'nothing-to-apologize-for': 'No harm done.' },
});
