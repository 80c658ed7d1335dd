/** Replies about the game rather than its world. */
export const GAME_MESSAGES = {
  'scoring-no-scoring': 'This story keeps no score.',
  'scoring-score-simple': 'Your score stands at {score}.',
  'scoring-score-display': 'Your score stands at {score} of {maxScore}.',
  'scoring-score-with-rank': 'Your score stands at {score} of {maxScore}. Your rank is {rank}.',
  'scoring-perfect-score': 'Your score stands at {maxScore} of {maxScore}: every point there is.',
  'scoring-promotion': 'Your rank is now {rank}.',

  'about-success':
    '{verbatim:title}\nA story by {verbatim:author} (version {verbatim:version})\n\n{verbatim:description}',

  'version-version-full': '{verbatim:storyTitle}, version {verbatim:storyVersion}, running on Fretboard.',
  'version-version-no-date': '{verbatim:storyTitle}, version {verbatim:storyVersion}, running on Fretboard.',

  'help-general':
    'Type what you want to do, in a few plain words.\n\nLook about: LOOK (L), EXAMINE (X) something, SEARCH something, INVENTORY (I).\nMove: NORTH (N) and the other compass points, UP, DOWN, IN, OUT.\nHandle things: TAKE, DROP, OPEN, READ, WEAR, PUT something IN something, UNLOCK something WITH something.\nMeet people: TALK TO someone, ASK someone ABOUT something, GIVE something TO someone.\nShortcuts: IT, HIM, HER, THEM, ALL, ALL BUT something, AGAIN (G), WAIT (Z).\nThe game: SCORE, UNDO, SAVE, RESTORE, RESTART, QUIT.\n\nA story may know other verbs too, so try whatever seems natural.',
  'help-first-time':
    'Type what you want to do, in a few plain words.\n\nLook about: LOOK (L), EXAMINE (X) something, SEARCH something, INVENTORY (I).\nMove: NORTH (N) and the other compass points, UP, DOWN, IN, OUT.\nHandle things: TAKE, DROP, OPEN, READ, WEAR, PUT something IN something, UNLOCK something WITH something.\nMeet people: TALK TO someone, ASK someone ABOUT something, GIVE something TO someone.\nShortcuts: IT, HIM, HER, THEM, ALL, ALL BUT something, AGAIN (G), WAIT (Z).\nThe game: SCORE, UNDO, SAVE, RESTORE, RESTART, QUIT.\n\nA story may know other verbs too, so try whatever seems natural.',

  'again-nothing-to-repeat': 'You have not done anything yet.',

  'undoing-undo-success': 'You take back your last move.',
  'undoing-nothing-to-undo': 'There is no move to take back.',

  'saving-game-saved': 'Your place is saved.',
  'saving-save-failed': 'Your place could not be saved: {verbatim:reason}',

  'restoring-game-restored': 'You are back at your saved place.',
  'restoring-no-saves': 'You have not saved a place yet.',
  'restoring-corrupt-save': 'That is not a saved game, or it is damaged. Nothing has changed.',
  'restoring-incompatible-save': 'That game was saved by a newer Fretboard. Nothing has changed.',
  'restoring-restore-failed': 'That game could not be restored: {verbatim:reason}',

  'restarting-restart-requested': 'The story begins again.',

  'quitting-quit-confirmed': 'Thank you for playing.',
};
