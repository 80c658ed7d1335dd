import * as v from 'valibot';
import * as Y from 'yjs';
import { FromParty, type ToParty } from '../../team/party';
import type { Attempt } from './attempts';
import { openChannel } from './channel';
import type { Credentials } from './membership';

/** A player's or a watcher's connection to a project's party. */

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
