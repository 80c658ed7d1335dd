import { createStore, type StoreApi } from 'zustand';
import { type Membership, membershipKey, membershipRecord } from './membership';
import type { TeamParts } from './parts';
import type { TeamSync } from './sync-state';

// All that a project loads of teams until it belongs to one.

export interface TeamState {
  readonly membership: Membership | undefined;
  /** It comes a moment after the membership. */
  readonly sync: TeamSync | undefined;
}

export interface Team extends Omit<StoreApi<TeamState>, 'setState'> {
  /** Stores the project's place in a team and starts to sync, or with nothing makes it this browser's alone. */
  belongTo(membership: Membership | undefined): void;
}

const RETRY_MS = 10_000;

export function createTeam(parts: TeamParts): Team {
  const record = membershipRecord(parts.connection.local, parts.id);
  const store = createStore<TeamState>(() => ({ membership: undefined, sync: undefined }));
  let current = new AbortController();

  async function connect(membership: Membership, signal: AbortSignal): Promise<void> {
    const module = await import('./project-sync').catch(() => undefined);
    if (signal.aborted) return;
    if (module) store.setState({ sync: module.syncProject({ ...parts, signal }, membership) });
    else setTimeout(() => void connect(membership, signal), RETRY_MS);
  }

  function start(membership: Membership | undefined): void {
    current.abort();
    current = new AbortController();
    store.setState({ membership, sync: undefined });
    if (membership && !parts.signal.aborted) void connect(membership, current.signal);
  }

  parts.signal.addEventListener('abort', () => current.abort());
  // Another tab has shared the project, left the team or opened another link.
  globalThis.addEventListener?.('storage', ({ key }) => key === membershipKey(parts.id) && start(record.read()), {
    signal: parts.signal,
  });
  start(record.read());
  return {
    ...store,
    belongTo(membership) {
      record.write(membership);
      start(membership);
    },
  };
}
