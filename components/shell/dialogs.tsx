import type { ReactNode } from 'react';
import { create } from 'zustand';
import { flushDrafts } from '../../src/studio/drafts';
import { deferred } from '../ui/deferred';
import type { NameProps } from './FormDialog';

const NameDialog = deferred(async () => ({ default: (await import('./FormDialog')).NameDialog }));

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

export function askName(props: NameProps): void {
  openDialog(<NameDialog {...props} />);
}
