import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, inject, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Database } from '../../src/server/database/database';
import { openFolder } from '../../src/server/database/folder';
import { prepareTables } from '../../src/server/database/schema';
import { TEAM_LIMITS, type TeamLimits } from '../../src/server/limits';
import { makeOwnerLink } from '../../src/server/links';
import { startTeamServer } from '../../src/server/server';
import type { Project } from '../../src/studio/project';
import { teamApi } from '../../src/studio/team/api';
import { addToTeam, followLink } from '../../src/studio/team/joining';
import type { Credentials } from '../../src/studio/team/membership';
import { tokenInFragment } from '../../src/team/protocol';
import { eventually, newBrowser, story } from '../studio/browser';

/** Unlike a browser's, this one throws an error that nobody listens for. */
class PageSocket extends WebSocket {
  constructor(url: string) {
    super(url);
    this.on('error', () => undefined);
  }
}
Object.assign(globalThis, { WebSocket: PageSocket });

export const CLI = resolve('dist/cli/fretboard.js');

/** Call it at the top of a test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fretboard-team-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Spares a server the making of its database. */
export function withEmptyData(folder: string) {
  cpSync(inject('emptyData'), folder, { recursive: true });
  return folder;
}

/** One embedded database for a test file. */
export async function sharedDatabase() {
  const folder = withEmptyData(scratchFolder());
  const database = await openFolder(folder, pathToFileURL('dist/cli/pglite-worker.js'), true);
  afterAll(database.close);
  await prepareTables(database);
  return database;
}

/** A server in this process, which ends with the test. */
export async function startServer(database: Database, limits: Partial<TeamLimits> = {}) {
  const log: string[] = [];
  const { address, close } = await startTeamServer({
    host: '127.0.0.1',
    port: 0,
    database,
    limits: { ...TEAM_LIMITS, ...limits },
    log: (line) => log.push(line),
    builtFile: (name) => pathToFileURL(join('dist/cli', name)),
    studio: (_, response) => response.writeHead(404).end(),
  });
  onTestFinished(close);
  const owner = { server: `http://127.0.0.1:${address.port}/`, token: (await makeOwnerLink(database, true))! };
  return { owner, log };
}

export async function kill(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL') {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

/** The real command. `owner` has a token only at a first start. */
export const runServer = (...flags: string[]) => runServerFrom(CLI, flags);

export async function runServerFrom(cli: string, flags: string[]) {
  const child = spawn(process.execPath, [cli, 'team', '--port', '0', ...flags], { stdio: ['ignore', 'pipe', 'pipe'] });
  onTestFinished(() => kill(child));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  await Promise.race([once(child.stdout, 'data'), once(child, 'exit').then(() => Promise.reject(new Error(output)))]);
  const owner = { server: /^http\S+/m.exec(output)![0], token: tokenInFragment(/#team=.*/.exec(output)?.[0] ?? '')! };
  return { child, owner, output: () => output };
}

/** A way to a server that can be cut, and led to another. */
export async function network(server: string) {
  const sockets = new Set<Socket>();
  const state = { isUp: true, server };
  const relay = createServer((near) => {
    const ends = state.isUp ? [near, connect(Number(new URL(state.server).port), '127.0.0.1')] : [near.destroy()];
    for (const end of ends) {
      sockets.add(end.setNoDelay());
      end
        .on('error', () => undefined)
        .on('close', () => {
          sockets.delete(end);
          for (const other of ends) other.destroy();
        });
    }
    if (ends[1]) near.pipe(ends[1]).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const drop = () => sockets.forEach((socket) => socket.destroy());
  onTestFinished(() => {
    relay.close();
    drop();
  });
  return {
    address: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`,
    drop,
    /** What is open now carries nothing more, and neither end is told. */
    fallSilent: () => sockets.forEach((socket) => socket.unpipe().pause()),
    leadTo: (other: string) => void (state.server = other),
    setUp(isUp: boolean) {
      state.isUp = isUp;
      if (!isUp) drop();
    },
  };
}

export const syncOf = ({ team }: Project) => team.getState().sync?.getState();

/** It does not wait out the pause between tries. */
export async function synced(...projects: Project[]) {
  for (const project of projects)
    await eventually(() => {
      if (syncOf(project)?.status === 'unsynced') project.team.getState().sync?.retry();
      return syncOf(project)?.reason ?? syncOf(project)?.status;
    }).toBe('synced');
}

/** Someone with a browser of their own, who opens a link. */
export async function arrive(credentials: Credentials, name: string) {
  const [browser, way] = [newBrowser(), await network(credentials.server)];
  const studio = browser.newTab();
  studio.workspace.authorName.set(name);
  const project = (await followLink(studio, { ...credentials, server: way.address }))!;
  await synced(project);
  return { browser, studio, project, way };
}

/** The owner, with a project on the server. */
export async function share(
  owner: Credentials,
  files: Record<string, string | Uint8Array<ArrayBuffer>> = { 'a.story': story('Tide') },
) {
  const [browser, way] = [newBrowser(), await network(owner.server)];
  const { studio, project } = await browser.create(files);
  studio.workspace.authorName.set('Owner');
  const own = { ...owner, server: way.address };
  await addToTeam(project, own);
  await synced(project);
  const [api, id] = [teamApi(own), project.team.getState().membership!.project];
  const link = async (role: 'edit' | 'comment' | 'play') => ({
    server: owner.server,
    ...(await api.makeLink(id, { role, label: '' })),
  });
  return {
    browser,
    studio,
    project,
    way,
    api,
    id,
    link,
    invite: async (name: string, role: 'edit' | 'comment' = 'edit') => arrive(await link(role), name),
  };
}
