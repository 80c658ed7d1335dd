import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Queue } from './queue';

/** The fields that hold typing which the story does not have yet. */
export interface Drafts {
  /** `isRefused` says that the story will not take it as it is. Returns the way to withdraw it. */
  hold(commit: () => void, isRefused?: () => boolean, isUnsent?: () => boolean): () => void;
  /** Some field has typing for which no gesture has been asked. */
  hasUnsent(): boolean;
  hasRefused(): boolean;
  /** What `hasRefused` gave when a field last asked for it to be looked at again. */
  readonly refusal: StoreApi<boolean>;
  recheck(): void;
  /**
   * Has every field ask for its gesture at once, and resolves when the story holds them all. Await it before saving,
   * exporting or leaving a project.
   */
  flush(): Promise<void>;
}

export function createDrafts(gestures: Queue): Drafts {
  const commits = new Map<() => void, (() => boolean) | undefined>();
  const unsent = new Map<() => void, (() => boolean) | undefined>();
  const hasRefused = (): boolean => [...commits.values()].some((isRefused) => isRefused?.());
  const refusal = createStore(() => false);
  const recheck = (): void => refusal.setState(hasRefused(), true);
  return {
    hold(commit, isRefused, isUnsent) {
      unsent.set(commit, isUnsent);
      commits.set(commit, isRefused);
      return () => {
        commits.delete(commit);
        unsent.delete(commit);
        recheck();
      };
    },
    hasRefused,
    hasUnsent: () => [...unsent.values()].some((isUnsent) => isUnsent?.()),
    refusal,
    recheck,
    flush() {
      for (const commit of commits.keys()) commit();
      return gestures.emptied();
    },
  };
}
