import { type Remote, wrap } from 'comlink';
import type { Ready } from './serve';

export interface WorkerConnection<Api> {
  /** Always settles: it rejects once the worker has been stopped, has failed or has died. */
  call<T>(work: (api: Remote<Api>) => Promise<T>): Promise<T>;
  /** Ends the worker. Calls then reject with an error for which `wasStopped` holds. */
  stop(): void;
  hasEnded(): boolean;
}

export function wasStopped(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** Takes charge of a new worker that calls `serve`. Aborting `signal` stops it. */
export function connect<Api>(worker: Worker, signal: AbortSignal): WorkerConnection<Api> {
  const api = wrap<Api>(worker);
  const life = new AbortController();
  const whileAlive = { signal: life.signal };
  const stop = (): void => life.abort();
  const fail = (message: string): void => life.abort(new Error(message));

  life.signal.addEventListener('abort', () => worker.terminate());
  signal.addEventListener('abort', stop, whileAlive);
  worker.addEventListener('error', ({ message }) => fail(message || 'The work could not start.'), whileAlive);
  worker.addEventListener('messageerror', () => fail('The work’s answer could not be read.'), whileAlive);
  const ready = new Promise<Ready>((resolve) =>
    worker.addEventListener('message', ({ data }) => resolve(data), { once: true }),
  );
  // No event tells of a worker that closes or is killed, but the browser then frees its locks.
  void ready.then(({ lifeline }) => {
    if (!lifeline) return;
    navigator.locks.request(lifeline, whileAlive, () => fail('The work ended unexpectedly.')).catch(() => undefined);
  });
  if (signal.aborted) stop();

  return {
    stop,
    hasEnded: () => life.signal.aborted,
    call: (work) =>
      new Promise((resolve, reject) => {
        life.signal.throwIfAborted();
        const onEnd = (): void => reject(life.signal.reason);
        life.signal.addEventListener('abort', onEnd);
        ready
          .then(() => work(api))
          .then(resolve, reject)
          .finally(() => life.signal.removeEventListener('abort', onEnd));
      }),
  };
}

/** Gives a new worker one job. Stopping ends the worker, so the job need never ask whether it should go on. */
export function runOnce<Api, T>(
  worker: Worker,
  signal: AbortSignal,
  work: (api: Remote<Api>) => Promise<T>,
): Promise<T> {
  const { call, stop } = connect<Api>(worker, signal);
  return call(work).finally(stop);
}
