import { createJob } from '../../src/studio/jobs';

const LULL_MS = 2000;

/** Does `work` once, when the designer has left the keys and the pointer alone for a while. */
export function atFirstLull(signal: AbortSignal, work: () => void): void {
  const done = new AbortController();
  const waiting = AbortSignal.any([signal, done.signal]);
  const job = createJob(waiting);
  const wait = (): void =>
    job.after(LULL_MS, () => {
      done.abort();
      work();
    });
  for (const type of ['pointerdown', 'keydown', 'input'])
    addEventListener(type, wait, { capture: true, signal: waiting });
  wait();
}
