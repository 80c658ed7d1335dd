import * as v from 'valibot';
import * as Y from 'yjs';
import { FromParty, type ToParty } from '../../team/party';
import { isCutOff } from './api';
import { openChannel, waitAfter } from './channel';
import type { Credentials } from './membership';

/** A player's or a watcher's connection to a project's party. */

export interface Attempt {
  readonly signal: AbortSignal;
  /** Ends it, and another follows. With no error, that is at once. */
  readonly end: (error?: unknown) => void;
  /** It has worked, so the next failure is a first one. */
  readonly succeed: () => void;
}

/** Makes one attempt after another, until `signal` aborts or the link is revoked. */
export function keepTrying(
  signal: AbortSignal,
  run: (attempt: Attempt) => Promise<void>,
  onEnd: (error: unknown) => void,
): void {
  let failures = 0;
  function next(): void {
    if (signal.aborted) return;
    const own = new AbortController();
    signal.addEventListener('abort', () => own.abort(), { signal: own.signal });
    function end(error?: unknown): void {
      if (own.signal.aborted) return;
      own.abort();
      onEnd(error);
      if (!isCutOff(error)) setTimeout(next, error ? waitAfter(failures++) : 0);
    }
    run({ signal: own.signal, end, succeed: () => (failures = 0) }).catch(end);
  }
  next();
}

export interface LineOptions extends Credentials {
  readonly project: string;
  readonly greeting: ToParty;
  readonly onReady?: () => void;
  readonly onMessage: (message: FromParty) => void;
  readonly onPresence: () => void;
}

export interface Line {
  send(message: ToParty): void;
  states(): Iterable<unknown>;
}

export function openLine(
  { signal, end }: Attempt,
  { project, onReady, onMessage, onPresence, ...given }: LineOptions,
): Line {
  signal.throwIfAborted();
  const { awareness, send } = openChannel({
    ...given,
    name: `party/${project}`,
    document: new Y.Doc(),
    signal,
    onReady: () => signal.aborted || onReady?.(),
    onMessage: (message) => !signal.aborted && v.is(FromParty, message) && onMessage(message),
    onClose: end,
  });
  // A socket that closes loses every presence first, which must not be taken for everyone's leaving.
  awareness.on('change', () => queueMicrotask(() => signal.aborted || onPresence()));
  return { send, states: () => awareness.getStates().values() };
}
