const drafts = new Set<() => void>();

/** Registers a field that holds typing which the story does not have yet. Returns the way to withdraw it. */
export function holdDraft(commit: () => void): () => void {
  drafts.add(commit);
  return () => void drafts.delete(commit);
}

/** Writes every field's typing into the story. Call it before saving, exporting or leaving a project. */
export function flushDrafts(): void {
  for (const commit of drafts) commit();
}
