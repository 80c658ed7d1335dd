import type { StoreApi } from 'zustand';

export interface SyncState {
  /** `synced` only once the server has stored every change that was made here. */
  readonly status: 'connecting' | 'syncing' | 'synced' | 'unsynced';
  /** Why it is `unsynced`, as a sentence. */
  readonly reason: string | undefined;
  /** The link no longer works, so there will be no more tries. */
  readonly isCutOff: boolean;
  /** What each other open page says of itself, unchecked. The keys change when a page connects again. */
  readonly peers: ReadonlyMap<number, unknown>;
}

export interface TeamSync extends Omit<StoreApi<SyncState>, 'setState'> {
  /** What this page says of itself, as plain JSON. */
  setPresence(presence: object): void;
  /** The name under which changes are recorded. */
  setName(name: string): void;
  /** Tries again at once, if it is waiting to. */
  retry(): void;
}
