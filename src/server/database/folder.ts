import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { deserialize, serialize } from 'node:v8';
import { messageOf, readJson, stamp } from '../../storage/format';
import { type Database, SetupError } from './database';
import { openPglite } from './pglite';
import { TEAM_DATA } from './schema';

/**
 * The data folder. Two PGlites in one folder would ruin it, so the process that has it open names a loopback port
 * there. Whoever can read that file can read the data, and may have their queries answered, as `team export` does.
 */

const [FORMAT, LOCK, DATA] = ['format.json', 'in-use.json', 'database'];

interface Holder {
  readonly pid: number;
  readonly port: number;
  readonly secret: string;
}

async function askHolder({ port, secret }: Holder, sql: string, parameters: readonly unknown[]): Promise<Response> {
  const body = new Uint8Array(serialize([sql, parameters]));
  return fetch(`http://127.0.0.1:${port}/`, {
    method: 'POST',
    headers: { 'x-secret': secret },
    body,
    signal: AbortSignal.timeout(120_000),
  });
}

/** The process that has the folder open now. One that was killed leaves its file behind. */
async function holderOf(folder: string): Promise<Holder | undefined> {
  try {
    const holder: Holder = JSON.parse(readFileSync(join(folder, LOCK), 'utf8'));
    // This throws if there is no such process. If there is, its number may only have been used again.
    process.kill(holder.pid, 0);
    return (await askHolder(holder, '', [])).headers.has('x-fretboard') ? holder : undefined;
  } catch {
    return undefined;
  }
}

function throughHolder(holder: Holder): Database {
  return {
    async query(sql, parameters = []) {
      const response = await askHolder(holder, sql, parameters);
      if (!response.ok) throw new Error(await response.text());
      return deserialize(new Uint8Array(await response.arrayBuffer()));
    },
    close: async () => undefined,
  };
}

/** A link appears whole, and fails if there is a file of that name. */
function claim(folder: string, holder: Holder, isStale: boolean): void {
  const draft = join(folder, `${LOCK}.${process.pid}`);
  writeFileSync(draft, JSON.stringify(holder), { mode: 0o600 });
  try {
    if (isStale) renameSync(draft, join(folder, LOCK));
    else linkSync(draft, join(folder, LOCK));
  } finally {
    rmSync(draft, { force: true });
  }
}

async function hold(folder: string, script: URL): Promise<Database> {
  const secret = randomBytes(32).toString('hex');
  const server = createServer(async (request, response) => {
    if (request.headers['x-secret'] !== secret) return void response.writeHead(403).end();
    try {
      const [sql, parameters] = deserialize(await buffer(request));
      const rows = sql === '' ? [] : await (await opening).query(sql, parameters);
      response.writeHead(200, { 'x-fretboard': 'yes' }).end(serialize(rows));
    } catch (error) {
      response.writeHead(500).end(messageOf(error));
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  claim(
    folder,
    { pid: process.pid, port: (server.address() as AddressInfo).port, secret },
    existsSync(join(folder, LOCK)),
  );
  const release = (): void => {
    server.close();
    rmSync(join(folder, LOCK), { force: true });
  };
  const opening: Promise<Database> = openPglite(script, join(folder, DATA));
  const database = await opening.catch((error: unknown) => {
    release();
    throw error;
  });
  return { query: database.query, close: () => database.close().finally(release) };
}

/** The version stands outside the database, since merely opening that writes to it. */
function checkFormat(folder: string, isServer: boolean): void {
  const path = join(folder, FORMAT);
  if (existsSync(path)) {
    const reading = readJson(TEAM_DATA, readFileSync(path, 'utf8'));
    if (reading.fault) throw new SetupError(`${path} ${reading.reason}. The folder has been left as it is.`);
    return;
  }
  if (!isServer) throw new SetupError(`${folder} is not the data folder of a team server.`);
  if (existsSync(join(folder, DATA)))
    throw new SetupError(`${folder} has a “${DATA}” and no ${FORMAT}. Name another folder.`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.new`, `${JSON.stringify(stamp(TEAM_DATA, {}))}\n`, { flush: true });
  renameSync(`${path}.new`, path);
}

/** A server makes the folder if need be, and must have it to itself. */
export async function openFolder(folder: string, script: URL, isServer: boolean): Promise<Database> {
  checkFormat(folder, isServer);
  const holder = await holderOf(folder);
  if (!holder) return hold(folder, script);
  if (isServer)
    throw new SetupError(`Another Fretboard is using ${folder}. For several processes, give --database and --redis.`);
  return throughHolder(holder);
}
