import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdirSync, readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { kill } from '../team/support';

/** A real PostgreSQL and a real Redis, from Debian's packages, on loopback and in a scratch folder. */

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function service(command: string, words: string[], ready: RegExp, signal: NodeJS.Signals, options = {}) {
  let child: ChildProcess | undefined;
  const stop = async () => child && kill(child, signal);
  afterAll(stop);
  return {
    stop,
    start: () =>
      new Promise<void>((resolve, reject) => {
        let output = '';
        child = spawn(command, words, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
        for (const stream of [child.stdout!, child.stderr!])
          stream.on('data', (chunk) => ready.test((output += chunk)) && resolve());
        child.on('error', reject).on('exit', () => reject(new Error(output)));
      }),
  };
}

export async function startPostgres(root: string) {
  const versions = '/usr/lib/postgresql';
  const [bin, data, port] = [
    join(versions, readdirSync(versions).at(-1)!, 'bin'),
    join(root, 'postgres'),
    await freePort(),
  ];
  // It will not run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  mkdirSync(data);
  if (user) {
    chmodSync(root, 0o711);
    chownSync(data, user.uid, user.gid);
  }
  const options = { ...user, cwd: data };
  execFileSync(
    join(bin, 'initdb'),
    ['-D', data, '-U', 'fretboard', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );
  const postgres = service(
    join(bin, 'postgres'),
    ['-D', data, '-h', '127.0.0.1', '-p', `${port}`, '-k', data],
    /ready to accept/,
    'SIGQUIT',
    options,
  );
  await postgres.start();
  return { ...postgres, urlOf: (name: string) => `postgres://fretboard@127.0.0.1:${port}/${name}` };
}

export async function startRedis(root: string) {
  const port = await freePort();
  const redis = service(
    'redis-server',
    ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', root],
    /Ready to accept/,
    'SIGKILL',
  );
  await redis.start();
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}
