import { counted } from '../../engine/compiler/text/wording';
import { type Database, SetupError } from '../server/database/database';
import { openFolder } from '../server/database/folder';
import { openPostgres } from '../server/database/postgres';
import { prepareTables } from '../server/database/schema';
import { exportProjects } from '../server/export';
import { TEAM_LIMITS } from '../server/limits';
import { makeOwnerLink } from '../server/links';
import { startTeamServer } from '../server/server';
import { linkFor } from '../team/protocol';
import { builtFile } from './built-file';
import { Failure, reasonOf } from './failure';
import { studioFiles } from './serve';
import { print, warn } from './terminal';

export interface DataOptions {
  readonly data?: string;
  readonly database?: string;
}

export interface ServeOptions extends DataOptions {
  readonly port: number;
  readonly host: string;
  readonly redis?: string;
}

/** The message leaves the address out, since it may hold a password. */
function checkUrl(url: string | undefined, flag: string, scheme: RegExp, example: string): void {
  if (url !== undefined && !(scheme.test(url) && URL.canParse(url)))
    throw new Failure(`Give ${flag} an address such as ${example}.`, 2);
}

async function openData({ data, database: url }: DataOptions, isServer: boolean): Promise<Database> {
  checkUrl(url, '--database', /^postgres(ql)?:/, 'postgres://user:password@host/name');
  let database: Database | undefined;
  try {
    if (url !== undefined) database = openPostgres(url);
    else if (data !== undefined) database = await openFolder(data, builtFile('pglite-worker.js'), isServer);
    else throw new SetupError('Name the folder for the team’s data with --data.');
    await prepareTables(database);
    return database;
  } catch (error) {
    await database?.close();
    const cause = reasonOf(error) || (error as NodeJS.ErrnoException).code;
    throw new Failure(
      error instanceof SetupError ? error.message : `Cannot open ${url ? 'the database' : data}: ${cause}.`,
      2,
    );
  }
}

export async function serveTeam(options: ServeOptions): Promise<void> {
  const { host, port, redis } = options;
  checkUrl(redis, '--redis', /^rediss?:/, 'redis://host:6379');
  if (redis !== undefined && options.database === undefined)
    throw new Failure('Several processes need one database: give --database with --redis.', 2);
  const studio = studioFiles();
  const database = await openData(options, true);
  const server = await startTeamServer({
    host,
    port,
    redis,
    studio,
    builtFile,
    database,
    limits: TEAM_LIMITS,
    log: warn,
  }).catch(async (error: NodeJS.ErrnoException) => {
    await database.close();
    throw new Failure(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot serve on ${host}, port ${port}: ${reasonOf(error)}.`,
      2,
    );
  });
  const isEverywhere = ['0.0.0.0', '::'].includes(host);
  const name = isEverywhere ? '127.0.0.1' : host;
  const address = `http://${name.includes(':') ? `[${name}]` : name}:${server.address.port}/`;
  const token = await makeOwnerLink(database, false);
  const owner = token
    ? `The owner’s link is shown only this once. Open it, and keep it secret:\n${linkFor(address, 'owner', token)}`
    : 'If the owner’s link is lost, “fretboard team owner” makes another.';
  print(`${address} is the team’s Fretboard.\n${owner}`);
  if (!/^(127\.|::1$)/.test(server.address.address))
    warn('Links and stories travel unencrypted unless a proxy with TLS stands in front.');
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void server.close().then(database.close).finally(process.exit));
}

export async function exportTeam(options: DataOptions, output: string): Promise<void> {
  const database = await openData(options, false);
  const problems: string[] = [];
  const folders = await exportProjects(database, output, (problem) => problems.push(problem)).finally(database.close);
  for (const folder of folders) print(folder);
  warn(`Wrote ${counted(folders.length, 'project')}.`);
  if (problems.length > 0) throw new Failure(problems.join('\n'), 1);
}

export async function renewOwner(options: DataOptions): Promise<void> {
  const database = await openData(options, false);
  const token = await makeOwnerLink(database, true).finally(database.close);
  warn('The old owner’s link no longer works. The new one is the server’s address, followed by:');
  print(`#team=${token}`);
}
