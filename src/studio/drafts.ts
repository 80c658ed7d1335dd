import type { Queue } from './queue';

/** The fields that hold typing which the story does not have yet. */
export interface Drafts {
  /** Returns the way to withdraw it. */
  hold(commit: () => void): () => void;
  /**
   * Has every field ask for its gesture at once, and resolves when the story holds them all. Await it before saving,
   * exporting or leaving a project.
   */
  flush(): Promise<void>;
}

export function createDrafts(gestures: Queue): Drafts {
  const commits = new Set<() => void>();
  return {
    hold(commit) {
      commits.add(commit);
      return () => void commits.delete(commit);
    },
    flush() {
      for (const commit of commits) commit();
      return gestures.emptied();
    },
  };
}
