import { type JSX, Suspense, useEffect, useState } from 'react';
import type { DialogState } from '../../src/studio/dialogs';
import { Guarded } from '../ui/Guarded';
import { DialogWaiting } from './dialog-waiting';

/** Stays through dialogs that lead to one another, and then gives the focus back to where it was before the first. */
export function OpenDialog({ dialog, serial }: DialogState): JSX.Element {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () =>
      void setTimeout(() => {
        if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
      }),
    [opener],
  );
  return (
    <Guarded key={serial} name="This dialog">
      <Suspense fallback={<DialogWaiting />}>{dialog}</Suspense>
    </Guarded>
  );
}
