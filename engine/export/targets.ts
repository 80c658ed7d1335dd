import type { Note } from './conversion';

export const TARGETS = ['3.3', '4.2', '4.1'] as const;
export type Target = (typeof TARGETS)[number];

/** Whether Sharpee would refuse an export for something that only the author can mend. */
export function isRefused({ notes }: { readonly notes: readonly Note[] }): boolean {
  return notes.some(({ kind }) => kind === 'refused');
}
