import { type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { createQueue } from '../../studio/queue';
import type { Database } from './database';
import type { EmbeddedDatabase } from './pglite-worker';

const MOST_QUERY_MS = 60_000;
const VACUUM_EVERY_MS = 10 * 60_000;

interface Thread {
  /** Rejects if the thread ends first, or takes too long. */
  ask<T>(call: (remote: Remote<EmbeddedDatabase>) => Promise<T>): Promise<T>;
  end(): Promise<unknown>;
}

async function startThread(script: URL, folder: string): Promise<Thread> {
  // The optimising compiler takes 200 MB more, and gains nothing on queries this simple.
  setFlagsFromString('--liftoff-only');
  const worker = new Worker(script);
  const remote = wrap<EmbeddedDatabase>(nodeEndpoint(worker));
  const waiting = new Set<(error: Error) => void>();
  const fail = (error: Error): void => waiting.forEach((reject) => reject(error));
  worker.on('error', fail).on('exit', () => fail(new Error('the embedded database stopped')));
  const thread: Thread = {
    end: () => worker.terminate(),
    ask: (call) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => void worker.terminate(), MOST_QUERY_MS).unref();
        waiting.add(reject);
        void call(remote)
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(timer);
            waiting.delete(reject);
          });
      }),
  };
  await thread
    .ask((database) => database.open(folder))
    .catch(async (error: unknown) => {
      await thread.end();
      throw error;
    });
  return thread;
}

/** A first start that is cut short must leave nothing that looks like a database. */
async function create(script: URL, folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  const thread = await startThread(script, unfinished);
  await thread.ask((database) => database.close()).finally(thread.end);
  renameSync(unfinished, folder);
}

/** Only one process may have the folder open: see `folder.ts`. `script` is `pglite-worker.ts`, as built. */
export async function openPglite(script: URL, folder: string): Promise<Database> {
  if (!existsSync(folder)) await create(script, folder);
  let thread: Thread | undefined = await startThread(script, folder);
  const { add: inTurn } = createQueue();

  /** A failed write may leave PGlite unusable, so after any failure it recovers from its log in a new thread. */
  async function run(sql: string, parameters: readonly unknown[]): Promise<unknown[]> {
    thread ??= await startThread(script, folder);
    try {
      return await thread.ask((database) => database.query(sql, parameters));
    } catch (error) {
      await thread.end();
      thread = undefined;
      throw error;
    }
  }

  // It has no process to do this by itself.
  const vacuuming = setInterval(() => void inTurn(() => run('vacuum', [])).catch(() => undefined), VACUUM_EVERY_MS);
  return {
    query: <Row>(sql: string, parameters: readonly unknown[] = []) =>
      inTurn(() => run(sql, parameters)) as Promise<Row[]>,
    close: () =>
      inTurn(async () => {
        clearInterval(vacuuming);
        await thread?.ask((database) => database.close()).finally(thread.end);
      }),
  };
}
