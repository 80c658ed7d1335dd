import { expose } from 'comlink';

/** A worker's first message. */
export interface Ready {
  /** A lock that it holds for as long as it lives. Plain HTTP hosts have no locks. */
  readonly lifeline: string | undefined;
}

/** Offers `api` to the page, which reaches it with `connect`. */
export function serve(api: object): void {
  expose(api);
  const announce = (lifeline?: string): void => postMessage({ lifeline } satisfies Ready);
  if (!navigator.locks) return announce();
  const lifeline = `fretboard.worker.${crypto.randomUUID()}`;
  navigator.locks.request(lifeline, () => new Promise(() => announce(lifeline))).catch(() => announce());
}
