import type { Locale } from '../compiler/program/program';
import { type Direction, STOCK_DIRECTIONS } from '../language/words';
import { type Worder, worder } from './wording';

/** The published page's own buttons and labels, and those of its touch menus. */
export const PAGE = {
  'no-script': 'This game needs JavaScript.',
  cover: 'Cover',
  by: 'by {authors}',
  begin: 'Begin',
  continue: 'Continue',
  'start-again': 'Start again',
  sure: 'Start again, and lose the place where you left off?',
  keep: 'Keep my place',
  yes: 'Yes, start again',
  menu: 'Menu',
  hint: 'Hint',
  undo: 'Undo',
  mute: 'Mute',
  unmute: 'Unmute',
  save: 'Save',
  restore: 'Restore',
  help: 'Help',
  transcript: 'Transcript',
  playthrough: 'Playthrough',
  'about-playthrough': 'Your commands, as a file for the author. Nothing is sent.',
  title: 'Title',
  back: 'Back',
  close: 'Close',
  thinking: 'Thinking…',
  'no-hint': 'No hint could be found.',
  forgetful: 'This browser is not keeping your place. It lasts until the page closes.',
  'newer-save': 'the saved place is from a newer version of this game.',
  'not-stored': 'this browser stores nothing, so it lasts only until the page closes.',
  command: 'Command',
  prompt: 'What next?',
  suggestions: 'Suggestions',
  answers: 'Answers',
  touch: 'Touch controls',
  go: 'Go',
  here: 'Here',
  carrying: 'Carrying',
  goals: 'Goals',
  map: 'Map',
  nothing: 'Nothing.',
  'no-way': '{direction}, no way seen',
  do: 'Do',
  me: 'me',
  with: 'With something…',
  more: 'More…',
  'other-verbs': 'Other verbs…',
  'other-word': 'another word…',
} as const;

export type PageKey = keyof typeof PAGE;

export const pageSays: Worder<PageKey> = worder('page', PAGE);

/** What a point of the compass reads: “NE”, “up”. */
export function compassLabel(locale: Locale | undefined, direction: Direction): string {
  const initials = /th|st/.test(direction) && STOCK_DIRECTIONS.find(([way]) => way === direction)?.[1].toUpperCase();
  return locale?.texts[`compass/${direction}`] ?? (initials || direction);
}
