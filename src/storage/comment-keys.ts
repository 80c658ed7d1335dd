import * as v from 'valibot';
import { COMMENT_SECTION } from '../team/roles';
import type { Sidecar } from './sidecar';

// Apart from the rest of the comments' format, which the first screen does without.
const Keyed = v.object({
  version: v.literal(1),
  on: v.object({ place: v.object({ declaration: v.object({ key: v.string() }) }) }),
});

export const commentDraftsKey = (project: string): string => `fretboard.comment-drafts.${project}`;

/** The targets of comments that a rename changes. */
export function renamedTargets(
  settings: Sidecar['settings'],
  renamed: ReadonlyMap<string, string>,
): [string, unknown][] {
  return [...settings].flatMap(([section, value]): [string, unknown][] => {
    if (!section.startsWith(COMMENT_SECTION) || !v.is(Keyed, value)) return [];
    const target = structuredClone(value);
    const { declaration } = target.on.place;
    const key = renamed.get(declaration.key);
    if (key === undefined) return [];
    declaration.key = key;
    return [[section, target]];
  });
}
