import { type JSX, Suspense } from 'react';
import { lazyComponent } from '../ui/lazy';

const CommandFixes = lazyComponent(() => import('./CommandFixes'));

/** The first screen has no failed command, and so does without the fixes. */
export function FailedCommand({ step }: { readonly step: number }): JSX.Element {
  return (
    <Suspense>
      <CommandFixes step={step} />
    </Suspense>
  );
}
