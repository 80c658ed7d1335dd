/** The fields that hold typing which the story does not have yet. */
export interface Drafts {
  /** Returns the way to withdraw it. */
  hold(commit: () => void): () => void;
  /** Writes every field's typing into the story. Call it before saving, exporting or leaving a project. */
  flush(): void;
}

export function createDrafts(): Drafts {
  const commits = new Set<() => void>();
  return {
    hold(commit) {
      commits.add(commit);
      return () => void commits.delete(commit);
    },
    flush() {
      for (const commit of commits) commit();
    },
  };
}
