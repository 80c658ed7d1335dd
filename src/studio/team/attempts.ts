import { createJob } from '../jobs';
import { isCutOff } from './api';

const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [250, 5000];

/** How long to wait after so many failures. Chance keeps everyone from coming back in the same instant. */
const waitAfter = (failures: number): number =>
  Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (1 - Math.random() / 2);

/** One connection to the team's server. */
export interface Attempt {
  readonly signal: AbortSignal;
  /** Ends it, and another follows. With no error, that is at once. */
  readonly end: (error?: unknown) => void;
  /** It has worked, so the next failure is a first one. */
  readonly succeed: () => void;
}

export interface Attempts {
  /** Cuts short the wait for the next, if there is one. */
  readonly retry: () => void;
}

/** Makes one attempt after another, until `signal` aborts or the link is revoked. */
export function keepTrying(
  signal: AbortSignal,
  run: (attempt: Attempt) => Promise<void>,
  onEnd: (error: unknown) => void,
): Attempts {
  const waiting = createJob(signal);
  let failures = 0;
  function next(): void {
    if (signal.aborted) return;
    const own = new AbortController();
    signal.addEventListener('abort', () => own.abort(), { signal: own.signal });
    function end(error?: unknown): void {
      if (own.signal.aborted) return;
      own.abort();
      onEnd(error);
      if (!isCutOff(error)) waiting.after(error ? waitAfter(failures++) : 0, next);
    }
    run({ signal: own.signal, end, succeed: () => (failures = 0) }).catch(end);
  }
  next();
  return { retry: () => void (waiting.isPending() && waiting.after(0, next)) };
}
