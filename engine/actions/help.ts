import { defineAction, each } from './vocabulary';

/** A hint is a kind of help, so that a story's own action may still be called `hinting`. */
export const HINT = 'hint';
const FOR_A_HINT = each('hint, hints, clue, walkthrough, stuck, give me a hint or clue, what now or next');

export const help = defineAction({
  name: 'help',
  help: 'Tells how to play, or gives a hint.',
  grammar: each('help, commands'),
  synonyms: [...FOR_A_HINT, '?'],
  parsing: { implies: Object.fromEntries(FOR_A_HINT.map((pattern) => [pattern, { order: HINT }])) },
  isOutOfWorld: true,
  replies: {
    'no-hints': 'This game gives no hints. HELP lists the usual commands.',
    general:
      'Type what you want to do, in a few plain words.\n\nLook about: LOOK (L), EXAMINE (X) something, SEARCH something, INVENTORY (I).\nMove: NORTH (N) and the other compass points, UP, DOWN, IN, OUT, GO TO a place, GO BACK.\nHandle things: TAKE, DROP, OPEN, READ, WEAR, PUT something IN something, UNLOCK something WITH something, USE something ON something.\nMeet people: TALK TO someone, ASK someone ABOUT something, GIVE something TO someone.\nShortcuts: IT, HIM, HER, THEM, ALL, ALL BUT something, AGAIN (G), WAIT (Z).\nThe game: HINT, SCORE, UNDO, SAVE, RESTORE, RESTART, QUIT.\n\nA story may know other verbs too, so try whatever seems natural.',
  },
});
