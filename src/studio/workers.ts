import { type Remote, wrap } from 'comlink';

export interface Errand<T> {
  readonly result: Promise<T>;
  stop(): void;
}

/** Gives a new worker one job. Stopping ends the worker, so nothing has to ask whether it should go on. */
export function errandFor<Api, T>(worker: Worker, work: (api: Remote<Api>) => Promise<T>): Errand<T> {
  const failed = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }) => reject(new Error(message || 'The work could not start.'))),
  );
  return {
    result: Promise.race([work(wrap<Api>(worker)), failed]).finally(() => worker.terminate()),
    stop: () => worker.terminate(),
  };
}
