import { MessageType } from '@hocuspocus/server';
import * as encoding from 'lib0/encoding';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Credentials } from '../../src/studio/team/membership';
import { SOCKET_PATH } from '../../src/team/protocol';

export const socketAt = (server: string) => new URL(SOCKET_PATH, server).href.replace(/^http/, 'ws');

/** A page that says whatever the test has it say. It has shown its link, and asked for the whole document. */
export async function rawPage({ server, token }: Credentials, name: string, seed = 'none') {
  const socket = new WebSocket(socketAt(server));
  onTestFinished(() => socket.terminate());
  const received: Buffer[] = [];
  socket.on('message', (data: Buffer) => received.push(data));
  const closed = once(socket, 'close').then(([code, reason]) => `${code} ${reason}`);
  await once(socket, 'open');

  function send(...parts: (number | string | Uint8Array)[]) {
    const write = (encoder: encoding.Encoder, part: (typeof parts)[number]) => {
      if (typeof part === 'number') encoding.writeVarUint(encoder, part);
      else if (typeof part === 'string') encoding.writeVarString(encoder, part);
      else encoding.writeVarUint8Array(encoder, part);
    };
    socket.send(encoding.encode((encoder) => [name, ...parts].forEach((part) => write(encoder, part))));
  }

  send(MessageType.Auth, 0, token);
  if (name.startsWith('project/')) send(MessageType.Stateless, JSON.stringify({ kind: 'hello', name: 'Raw', seed }));
  send(MessageType.Sync, 0, new Uint8Array([0]));
  // The word that the link is good, and the two steps of the sync.
  await Promise.race([
    closed,
    new Promise((resolve) => socket.on('message', () => received.length >= 3 && resolve(undefined))),
  ]);
  return {
    socket,
    send,
    closed,
    update: (update: Uint8Array) => send(MessageType.Sync, 2, update),
    heard: () => Buffer.concat(received).toString(),
  };
}
