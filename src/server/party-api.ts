import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Key, type PartyDetails, type Seating } from '../team/party';
import { type Api, needs, parsed, parsedOffset } from './api';
import type { ServerContext } from './context';
import type { Games } from './party-games';
import { listSeats, listTurns, partyOf } from './party-store';
import { refuse } from './refusal';

const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-cache',
  'x-content-type-options': 'nosniff',
  'content-security-policy':
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; media-src data:; connect-src 'self'; frame-ancestors 'none'",
};

/** It is the same for every link, and holds no story. */
export async function servePlayPage(file: URL, { method }: IncomingMessage, response: ServerResponse): Promise<void> {
  if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405).end();
  const page = await readFile(file).catch(() => undefined);
  if (page) response.writeHead(200, PAGE_HEADERS).end(page);
  else response.writeHead(500).end('The play page has not been built.');
}

/** A play link can have the game. Transcripts leave the server only here, and only for the designers. */
export function addParty(api: Api, { database }: ServerContext, games: Games): Api {
  const path = '/projects/:project/party';
  api.get(path, needs('play'), async (context) => {
    const { round, print } = await games.current(context.var.project);
    return context.json({ round, print } satisfies PartyDetails);
  });
  api.get(`${path}/games/:print`, needs('play'), async (context) => {
    const game = await games.game(context.var.project, parsed(Key, context.req.param('print')));
    if (!game) return refuse('unavailable', 'The party has just started afresh.');
    return context.body(game, 200, { 'content-type': 'application/json', 'content-encoding': 'gzip' });
  });
  api.get(`${path}/behind`, needs('comment'), async (context) =>
    context.json(await games.isBehind(context.var.project)),
  );
  api.get(`${path}/seats`, needs('comment'), async ({ var: { project }, json }) =>
    json({
      round: (await partyOf(database, project))?.round,
      seats: await listSeats(database, project),
    } satisfies Seating),
  );
  api.get(`${path}/seats/:player`, needs('comment'), async ({ var: { project }, req, json }) => {
    const from = parsedOffset(req.query('from'));
    return json(await listTurns(database, project, parsed(Key, req.param('player')), from));
  });
  return api;
}
