import { defineAction, each } from './vocabulary';

export const help = defineAction({
  name: 'help',
  help: 'Tells how to play.',
  grammar: each('help, commands'),
  synonyms: each('hint, hints, ?'),
  isOutOfWorld: true,
  replies: {
    general:
      'Type what you want to do, in a few plain words.\n\nLook about: LOOK (L), EXAMINE (X) something, SEARCH something, INVENTORY (I).\nMove: NORTH (N) and the other compass points, UP, DOWN, IN, OUT.\nHandle things: TAKE, DROP, OPEN, READ, WEAR, PUT something IN something, UNLOCK something WITH something.\nMeet people: TALK TO someone, ASK someone ABOUT something, GIVE something TO someone.\nShortcuts: IT, HIM, HER, THEM, ALL, ALL BUT something, AGAIN (G), WAIT (Z).\nThe game: SCORE, UNDO, SAVE, RESTORE, RESTART, QUIT.\n\nA story may know other verbs too, so try whatever seems natural.',
  },
});
