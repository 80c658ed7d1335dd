/** Why a project that was opened with a comment link refuses a change. */
export const READ_ONLY = 'Your link can read, play and comment, but cannot change the story.';
