import type { Notices } from './notices';

/** Why a project that was opened with a comment link refuses a change. */
export const READ_ONLY = 'Your link can read, play and comment, but cannot change the story.';

interface Parts {
  readonly edits: { isReadOnly(): boolean };
  readonly notices: Notices;
}

/** Asked before a form is opened, so that nobody fills one in for nothing. It tells the designer why not. */
export function mayEdit({ edits, notices }: Parts): boolean {
  if (edits.isReadOnly()) notices.toast(READ_ONLY);
  return !edits.isReadOnly();
}
