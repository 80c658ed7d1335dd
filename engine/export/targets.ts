import type { Note } from './conversion';

export const TARGETS = ['3.3', '4.2', '4.1'] as const;
export type Target = (typeof TARGETS)[number];

/** Whether Sharpee would refuse an export for something that only the author can mend. */
export function isRefused({ notes }: { readonly notes: readonly Note[] }): boolean {
  return notes.some(({ kind }) => kind === 'refused');
}

/** True of every story, so it is no note of any one. */
export const PARSER_NOTE =
  'Everyday wording, such as USE, GO TO, OOPS and slips of the fingers, is understood only in Fretboard, and so is HINT.';
