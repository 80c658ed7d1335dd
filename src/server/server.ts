import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { API_PATH } from '../team/protocol';
import { createApi } from './api';
import type { ServerContext } from './context';
import { createSockets } from './sockets';

export interface TeamOptions extends ServerContext {
  readonly host: string;
  readonly port: number;
  readonly redis?: string;
  /** Serves the studio itself. */
  readonly studio: RequestListener;
}

export interface TeamServer {
  readonly address: AddressInfo;
  /** Stores what is open. It leaves the database to whoever opened it. */
  close(): Promise<void>;
}

const REPEAT_MS = 60_000;

/** While the database is away, every page meets the same failure every few seconds. */
function withoutRepeats(log: ServerContext['log']): ServerContext['log'] {
  const recent = new Set<string>();
  return (line) => {
    if (recent.has(line)) return;
    recent.add(line);
    setTimeout(() => recent.delete(line), REPEAT_MS).unref();
    log(line);
  };
}

export async function startTeamServer({ host, port, redis, studio, ...given }: TeamOptions): Promise<TeamServer> {
  const context = { ...given, log: withoutRepeats(given.log) };
  const sockets = createSockets(context, redis);
  const api = getRequestListener(createApi(context, sockets.enforceLinks).fetch, { overrideGlobalObjects: false });
  const server = createServer(
    (request, response) => void (request.url?.startsWith(`/${API_PATH}/`) ? api : studio)(request, response),
  );
  server.on('upgrade', sockets.upgrade);
  await once(server.listen(port, host), 'listening').catch(async (error: unknown) => {
    await sockets.close();
    throw error;
  });
  return {
    address: server.address() as AddressInfo,
    async close() {
      server.close();
      await sockets.close();
      server.closeAllConnections();
    },
  };
}
