import { Hocuspocus } from '@hocuspocus/server';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { newId } from '../storage/records';
import { SOCKET_PATH } from '../team/protocol';
import type { ServerContext } from './context';
import { createEditing } from './editing';
import { Gate } from './gate';
import { livingIds } from './links';
import { isOwnOrigin, OTHER_ORIGIN } from './origin';
import { Relay } from './redis';
import { NO_SUCH_LINK, Refusal } from './refusal';
import type { DocumentKind } from './visit';

/** A document that only the servers have, and change to have each other look at their links. */
const SIGNALS = 'signals';
/** For a link that was revoked by another program, or while Redis was away. */
const RECHECK_MS = 5000;

export interface Sockets {
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  /** Cuts off every connection whose link or project has gone, in this process and in the others. */
  enforceLinks(): Promise<void>;
  close(): Promise<void>;
}

function turnAway(stream: Duplex, status: string, reason: string): void {
  const headers = [
    'Connection: close',
    'Content-Type: text/plain; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(reason)}`,
  ];
  stream.on('error', () => undefined).end([`HTTP/1.1 ${status}`, ...headers, '', reason].join('\r\n'));
}

export function createSockets(context: ServerContext, redis: string | undefined, party: DocumentKind): Sockets {
  const { database, limits, log } = context;
  const editing = createEditing(context);
  const kinds = new Map<string, DocumentKind>([
    ['project', editing],
    ['party', party],
  ]);
  const relay = redis === undefined ? undefined : new Relay(redis, log, editing.readAll);
  const gates = new Set<Gate>();
  const hocuspocus = new Hocuspocus({
    extensions: relay ? [relay, editing.extension] : [editing.extension],
    async onAuthenticate({ token, connectionConfig, context: { gate } }) {
      connectionConfig.readOnly = true;
      await (gate as Gate).authenticate(token).catch((error: unknown) => {
        (gate as Gate).fail(error);
        // An error with a message would be logged.
        throw new Error('');
      });
    },
    onDisconnect: async ({ context: { gate } }) =>
      (gate as Gate | undefined)?.fail(new Refusal('unavailable', 'The connection was ended.')),
  });
  // Past twice the limit a message is not even read, and the socket closes with the standard code for that.
  const server = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes * 2 });

  async function recheck(): Promise<void> {
    const checked = [...gates].filter(({ link }) => link);
    const living = checked.length > 0 ? await livingIds(database) : undefined;
    for (const { link, project, fail } of checked)
      if (!living?.has(link?.id ?? '') || !living.has(project)) fail(new Refusal('link', NO_SUCH_LINK));
  }

  const recheckQuietly = (): void => void recheck().catch(() => undefined);
  const rechecking = setInterval(recheckQuietly, RECHECK_MS);
  const signals =
    relay &&
    hocuspocus.openDirectConnection(SIGNALS).then(
      ({ document }) => document,
      () => null,
    );
  void signals?.then((document) => document?.on('update', recheckQuietly));

  return {
    upgrade(request, stream, head) {
      if (request.url !== `/${SOCKET_PATH}`) return turnAway(stream, '404 Not Found', 'There is no socket here.');
      if (!isOwnOrigin(request.headers.origin, request.headers.host))
        return turnAway(stream, '403 Forbidden', OTHER_ORIGIN);
      server.handleUpgrade(request, stream, head, (socket) => {
        const gate = new Gate(socket, hocuspocus, kinds, context);
        if (gates.size >= limits.connections)
          return gate.fail(new Refusal('tooMany', `The server takes ${limits.connections} connections at most.`));
        gates.add(gate);
        socket.on('close', () => gates.delete(gate));
        hocuspocus.handleConnection(socket, request, { gate });
      });
    },
    async enforceLinks() {
      void signals?.then((document) => document?.getMap('links').set('changed', newId()));
      await recheck();
    },
    async close() {
      clearInterval(rechecking);
      for (const { fail } of gates) fail(new Refusal('unavailable', 'The server is stopping.'));
      await editing.storeAll();
      await relay?.onDestroy();
    },
  };
}
