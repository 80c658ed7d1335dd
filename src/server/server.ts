import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { API_PATH, PLAY_PATH } from '../team/protocol';
import { createApi } from './api';
import type { ServerContext } from './context';
import { addParty, servePlayPage } from './party-api';
import { createGames } from './party-games';
import { createPartyRoom } from './party-room';
import { createSockets } from './sockets';

export interface TeamOptions extends ServerContext {
  readonly host: string;
  readonly port: number;
  readonly redis?: string;
  /** Serves the studio itself. */
  readonly studio: RequestListener;
  /** Finds a file that is built with the command. */
  readonly builtFile: (name: string) => URL;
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

export async function startTeamServer({
  host,
  port,
  redis,
  studio,
  builtFile,
  ...given
}: TeamOptions): Promise<TeamServer> {
  const context = { ...given, log: withoutRepeats(given.log) };
  const games = createGames(context, builtFile('party-worker.js'));
  const party = createPartyRoom(context, games);
  const sockets = createSockets(context, redis, party);
  const api = getRequestListener(addParty(createApi(context, sockets.enforceLinks), context, games).fetch, {
    overrideGlobalObjects: false,
  });
  const pages: RequestListener = (request, response) =>
    request.url?.split('?')[0] === `/${PLAY_PATH}`
      ? void servePlayPage(builtFile('play.html'), request, response)
      : studio(request, response);
  const server = createServer(
    (request, response) => void (request.url?.startsWith(`/${API_PATH}/`) ? api : pages)(request, response),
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
      party.stop();
      await sockets.close();
      server.closeAllConnections();
    },
  };
}
