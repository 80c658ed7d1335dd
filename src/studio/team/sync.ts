import { createStore } from 'zustand';
import { messageOf } from '../../storage/format';
import { REFUSALS } from '../../team/protocol';
import type { ProjectDocument } from '../document/document';
import { createJob } from '../jobs';
import { isCutOff, teamApi, TeamError } from './api';
import { waitAfter } from './channel';
import { FROM_TEAM } from './ferry';
import type { Membership } from './membership';
import { openSession, type Session } from './session';
import type { SyncState, TeamSync } from './sync-state';

/** Keeps a document in step with the team's, through as many connections as that takes. */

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
  const waiting = createJob(signal);
  let [name, presence, made, failures] = [firstName, {}, 0, 0];
  let session: Session | undefined;
  let attempt = new AbortController();

  function onStored(ticket: number): void {
    failures = 0;
    store.setState({ status: ticket === made ? 'synced' : 'syncing', reason: undefined });
  }

  async function connect(): Promise<void> {
    const own = (attempt = new AbortController());
    const onTrouble = (reason: string): void =>
      void (own.signal.aborted || store.setState({ status: 'unsynced', reason }));
    function onEnd(error: unknown): void {
      if (own.signal.aborted) return;
      own.abort();
      session = undefined;
      store.setState({ status: 'unsynced', reason: messageOf(error), isCutOff: isCutOff(error), peers: new Map() });
      if (!isCutOff(error)) waiting.after(waitAfter(failures++), connect);
    }
    try {
      const api = teamApi(membership, own.signal);
      const { seed, files: stored } = await api.project(membership.project);
      if (seed !== document.seed)
        throw new TeamError(
          'This copy was rebuilt from its files, and can no longer be merged. Open the link again for a new one.',
          REFUSALS.link,
        );
      const onPeers = (peers: SyncState['peers']): void => store.setState({ peers });
      own.signal.throwIfAborted();
      session = openSession({
        document,
        membership,
        api,
        stored,
        signal: own.signal,
        name,
        title,
        made: () => made,
        onStored,
        onTrouble,
        onPeers,
        onEnd,
      });
      session.setPresence(presence);
    } catch (error) {
      onEnd(error);
    }
  }

  function onUpdate(_: Uint8Array, origin: unknown): void {
    if (origin === FROM_TEAM) return;
    made++;
    if (store.getState().status === 'synced') store.setState({ status: 'syncing' });
    session?.confirmSoon();
  }

  document.doc.on('update', onUpdate);
  signal.addEventListener('abort', () => {
    document.doc.off('update', onUpdate);
    attempt.abort();
  });
  void connect();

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
    retry: () => void (waiting.isPending() && waiting.after(0, connect)),
  };
}
