/** What a link lets its holder do. Each may do all that those after it may. */
export const ROLES = ['owner', 'edit', 'comment', 'play'] as const;

export type Role = (typeof ROLES)[number];

export const SHARED_ROLES = ['edit', 'comment', 'play'] as const satisfies readonly Role[];

export const allows = (role: Role, needed: Role): boolean => ROLES.indexOf(role) <= ROLES.indexOf(needed);

/** The sections of the side file that begin with this are all that a comment link may write. */
export const COMMENT_SECTION = 'comment ';

/** Whether a comment link may change this key, in this part of a project's document. */
export const isCommentKey = (part: string, key: string): boolean =>
  part === 'settings' && key.startsWith(COMMENT_SECTION);
