import type { ReactNode } from 'react';
import { createStore, type StoreApi } from 'zustand';

export interface DialogState {
  readonly dialog: ReactNode;
  /** New for each dialog that is opened. */
  readonly serial: number;
}

/** One dialog is open at a time. */
export interface Dialogs extends StoreApi<DialogState> {
  open(dialog: ReactNode): void;
  close(): void;
}

export function createDialogs(beforeOpening: () => void): Dialogs {
  const store = createStore<DialogState>(() => ({ dialog: undefined, serial: 0 }));
  return {
    ...store,
    open(dialog) {
      beforeOpening();
      store.setState(({ serial }) => ({ dialog, serial: serial + 1 }));
    },
    close: () => store.setState({ dialog: undefined }),
  };
}

/** The same dialogs for one project. What is opened through these closes with it, and so cannot act on the next. */
export function dialogsUntil(signal: AbortSignal, dialogs: Dialogs): Dialogs {
  let own: number | undefined;
  signal.addEventListener('abort', () => dialogs.getState().serial === own && dialogs.close());
  return {
    ...dialogs,
    open(dialog) {
      if (signal.aborted) return;
      dialogs.open(dialog);
      own = dialogs.getState().serial;
    },
  };
}
