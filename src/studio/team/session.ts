import { toBase64 } from 'lib0/buffer';
import * as v from 'valibot';
import * as Y from 'yjs';
import { type PageMessage, ServerMessage } from '../../team/protocol';
import { allows } from '../../team/roles';
import type { ProjectDocument } from '../document/document';
import { createJob } from '../jobs';
import { createQueue } from '../queue';
import { type TeamApi, TeamError } from './api';
import { openChannel } from './channel';
import { Ferry } from './ferry';
import type { Membership } from './membership';

/** One connection's worth of syncing. */

/** Changes go out at once. This is how often the server is asked whether it has stored them. */
const CONFIRM_MS = 150;
const RETRY_MS = 2000;
const PATIENCE_MS = 5000;

export interface SessionOptions {
  readonly document: ProjectDocument;
  readonly membership: Membership;
  readonly api: TeamApi;
  /** The fingerprints that the server holds. */
  readonly stored: readonly string[];
  readonly signal: AbortSignal;
  readonly name: string;
  readonly title: () => string;
  /** How many changes have been made here. */
  readonly made: () => number;
  readonly onStored: (made: number) => void;
  /** The session goes on, and tries again. */
  readonly onTrouble: (reason: string) => void;
  readonly onPeers: (peers: ReadonlyMap<number, unknown>) => void;
  readonly onEnd: (error: unknown) => void;
}

export interface Session {
  /** Says that a change has been made here. */
  confirmSoon(): void;
  setName(name: string): void;
  setPresence(presence: object): void;
}

export function openSession(options: SessionOptions): Session {
  const { document, membership, api, stored, signal, made, onStored, onTrouble, onEnd } = options;
  const { project, role } = membership;
  const [confirming, patience, fetching, downloads] = [
    createJob(signal),
    createJob(signal),
    createJob(signal),
    createQueue(),
  ];
  let isReady = false;
  let isAsking = false;

  const upload = allows(role, 'edit') ? api.putFile.bind(api, project) : undefined;
  const ferry = new Ferry(
    { document, signal, stored, upload, download: api.file.bind(api, project) },
    () => void bringIn(),
  );
  const hello = (name: string): PageMessage => ({ kind: 'hello', name, seed: document.seed });
  const { awareness, send } = openChannel({
    ...membership,
    name: `project/${project}`,
    document: ferry.copy,
    signal,
    greeting: hello(options.name),
    onReady() {
      isReady = true;
      void bringIn().then(confirm);
    },
    onMessage: (message) => v.is(ServerMessage, message) && answered(message),
    onClose: onEnd,
  });

  async function bringIn(): Promise<void> {
    const isAwaiting = await downloads.add(() => ferry.bringIn()).catch(onEnd);
    if (isAwaiting) fetching.after(RETRY_MS, bringIn);
  }

  function tryLater(reason: string): void {
    onTrouble(reason);
    confirming.after(RETRY_MS, confirm);
  }

  async function confirm(): Promise<void> {
    if (isAsking || signal.aborted) return;
    isAsking = true;
    const ticket = made();
    try {
      await ferry.sendOut();
    } catch (error) {
      isAsking = false;
      return error instanceof TeamError ? tryLater(error.message) : onEnd(error);
    }
    const snapshot = toBase64(Y.encodeSnapshot(Y.snapshot(ferry.copy)));
    send({ kind: 'store', ticket, snapshot, title: options.title() } satisfies PageMessage);
    patience.after(PATIENCE_MS, () => onTrouble('The team’s server is not answering.'));
  }

  function answered(message: ServerMessage): void {
    patience.cancel();
    isAsking = false;
    if (message.kind === 'unstored') return message.reason ? tryLater(message.reason) : confirmSoon();
    onStored(message.ticket);
    if (made() > message.ticket) confirmSoon();
  }

  function confirmSoon(): void {
    if (isReady && !confirming.isPending()) confirming.after(CONFIRM_MS, confirm);
  }

  awareness.on('change', () => {
    if (!signal.aborted)
      options.onPeers(new Map([...awareness.getStates()].filter(([id]) => id !== awareness.clientID)));
  });
  return {
    confirmSoon,
    setName: (name) => send(hello(name)),
    setPresence: (presence) => awareness.setLocalState(presence),
  };
}
