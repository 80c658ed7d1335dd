import type { ReactNode } from 'react';
import { create } from 'zustand';
import { flushDrafts } from '../../src/studio/drafts';

/** One dialog is open at a time. */
export const useDialog = create<{ readonly dialog: ReactNode; readonly serial: number }>(() => ({
  dialog: undefined,
  serial: 0,
}));

export function openDialog(dialog: ReactNode): void {
  flushDrafts();
  useDialog.setState(({ serial }) => ({ dialog, serial: serial + 1 }));
}

export function closeDialog(): void {
  useDialog.setState({ dialog: undefined });
}
