import { createStore } from 'zustand';
import { messageOf } from '../../storage/format';
import { REFUSALS } from '../../team/protocol';
import type { ProjectDocument } from '../document/document';
import { isCutOff, teamApi, TeamError } from './api';
import { type Attempt, keepTrying } from './attempts';
import { FROM_TEAM } from './ferry';
import type { Membership } from './membership';
import { openSession, type Session } from './session';
import type { SyncState, TeamSync } from './sync-state';

/** Keeps a document in step with the team's, through as many connections as that takes. */

const REBUILT = 'This copy was rebuilt from its files, and can no longer be merged. Open the link again for a new one.';

export interface SyncOptions {
  readonly document: ProjectDocument;
  readonly membership: Membership;
  readonly signal: AbortSignal;
  readonly name: string;
  readonly title: () => string;
}

export function startSync({ document, membership, signal, title, name: firstName }: SyncOptions): TeamSync {
  const store = createStore<SyncState>(() => ({
    status: 'connecting',
    reason: undefined,
    isCutOff: false,
    peers: new Map(),
  }));
  let [name, presence, made] = [firstName, {}, 0];
  let session: Session | undefined;

  async function connect(attempt: Attempt): Promise<void> {
    const api = teamApi(membership, attempt.signal);
    const { seed, files: stored } = await api.project(membership.project);
    if (seed !== document.seed) throw new TeamError(REBUILT, REFUSALS.link);
    attempt.signal.throwIfAborted();
    session = openSession({
      document,
      membership,
      api,
      stored,
      signal: attempt.signal,
      name,
      title,
      made: () => made,
      onStored(ticket) {
        attempt.succeed();
        store.setState({ status: ticket === made ? 'synced' : 'syncing', reason: undefined });
      },
      onTrouble: (reason) => void (attempt.signal.aborted || store.setState({ status: 'unsynced', reason })),
      onPeers: (peers) => store.setState({ peers }),
      onEnd: attempt.end,
    });
    session.setPresence(presence);
  }

  function onEnd(error: unknown): void {
    session = undefined;
    store.setState({ status: 'unsynced', reason: messageOf(error), isCutOff: isCutOff(error), peers: new Map() });
  }

  function onUpdate(_: Uint8Array, origin: unknown): void {
    if (origin === FROM_TEAM) return;
    made++;
    if (store.getState().status === 'synced') store.setState({ status: 'syncing' });
    session?.confirmSoon();
  }

  document.doc.on('update', onUpdate);
  signal.addEventListener('abort', () => document.doc.off('update', onUpdate));
  const { retry } = keepTrying(signal, connect, onEnd);

  return {
    ...store,
    setPresence(next) {
      presence = next;
      session?.setPresence(next);
    },
    setName(next) {
      name = next;
      session?.setName(next);
    },
    retry,
  };
}
