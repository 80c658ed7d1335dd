import { type Worder, worder } from './wording';

export const HINTS = {
  here: 'There is something to do right here.',
  'right-place': 'You are in the right place.',
  back: 'Go back to {the place}.',
  unvisited: 'Look for a place where you have not been yet: {the place}.',
  patience: 'It will take a little patience.',
  tools: 'You will need {things}.',
  word: 'It takes the right word.',
  'word-alone': 'You need nothing for it but the right word.',
  take: 'You will want {things}.',
  talk: 'Have a word with {things}.',
  think: 'Think about {things}.',
  steer: 'You will have to steer.',
  wait: 'All that you need is a little patience.',
  go: 'You need only go there.',
  try: 'Try “{commands}”.',
  /** Takes the place of `try` once it is translated, since what is typed stays English. */
  steps: 'Try this: {steps}. You can type it as “{commands}”.',
  more: 'Ask again for more.',
  'do-it': 'Do it for me',
  none: 'No hint was found from here. Look around, try something else, and ask again.',
  'all-done': 'No hint is left: you have every point. Explore as you please.',
  unwinnable: 'This game cannot be won, so there is no hint to give.',
  lost: 'This game can no longer be won.',
  'was-winnable': 'It still could be {turns} ago.',
  'had-way': 'No hint was found from here, but there was a way to win {turns} ago.',
  undo: 'To go back, try “{command}”.',
  'go-back': 'Go back {turns}',
  turn: '{count} turn',
  turns: '{count} turns',
  'no-way-back': 'No way back was found among the turns that you can undo.',
  'no-undo': 'There is no earlier turn to go back to.',
  restart: 'To begin again, try “{command}”.',
  'begin-again': 'Begin again',
} as const;

export const hintSays: Worder<keyof typeof HINTS> = worder('hint', HINTS);
