import { HocuspocusProvider } from '@hocuspocus/provider';
import { Awareness } from 'y-protocols/awareness';
import type * as Y from 'yjs';
import { REFUSALS, SOCKET_PATH } from '../../team/protocol';
import { TeamError, UNREACHABLE } from './api';
import type { Credentials } from './membership';

/** One socket to one document. It is never opened again: whoever wants another makes another. */

const TOO_LARGE_TO_READ = 1009;

class Provider extends HocuspocusProvider {
  /** Its own sends back all that it is told, which with twelve people is twelve times the traffic. */
  override awarenessUpdateHandler(changes: unknown, origin: unknown): void {
    if (origin !== this) super.awarenessUpdateHandler(changes, origin);
  }
}

function errorFor({ code, reason }: { code: number; reason: string }): TeamError {
  if (code === TOO_LARGE_TO_READ) return new TeamError('That is too much to send at once.', REFUSALS.tooLarge);
  const isRefusal = Object.values<number>(REFUSALS).includes(code);
  return isRefusal && reason ? new TeamError(reason, code) : new TeamError(UNREACHABLE);
}

export interface ChannelOptions extends Credentials {
  readonly name: string;
  /** A new one for each socket, since the server remembers how far the presence under its number had counted. */
  readonly document: Y.Doc;
  readonly signal: AbortSignal;
  /** The first thing that it says. */
  readonly greeting: object;
  /** Once it has all that the server had. */
  readonly onReady: () => void;
  readonly onMessage: (message: unknown) => void;
  readonly onClose: (error: TeamError) => void;
}

export interface Channel {
  readonly awareness: Awareness;
  send(message: object): void;
}

export function openChannel(options: ChannelOptions): Channel {
  const { server, token, name, document, signal, greeting, onReady, onMessage, onClose } = options;
  const awareness = new Awareness(document);
  const send = (message: object): void => provider.sendStateless(JSON.stringify(message));
  const provider: Provider = new Provider({
    url: new URL(SOCKET_PATH, server).href.replace(/^http/, 'ws'),
    name,
    token,
    document,
    awareness,
    onSynced: onReady,
    onStateless: ({ payload }) => onMessage(JSON.parse(payload)),
    // Unlike `onClose`, this also tells of a silent socket that is given up.
    onDisconnect({ event }) {
      if (signal.aborted) return;
      provider.disconnect();
      onClose(errorFor(event));
    },
  });
  // As an option, it would be called twice.
  provider.on('open', () => send(greeting));
  signal.addEventListener('abort', () => {
    // It may be in the middle of telling of its closing.
    queueMicrotask(() => provider.destroy());
  });
  return { awareness, send };
}
