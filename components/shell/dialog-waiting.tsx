import { type JSX, useLayoutEffect } from 'react';
import type { Dialogs } from '../../src/studio/dialogs';
import type { LazyModule } from '../../src/studio/lazy';
import type { Project } from '../../src/studio/project';
import { useStudio } from '../studio/context';
import { withTypeAhead } from '../ui/type-ahead';

/** Stands in for a dialog that is on its way, and keeps for it what is typed meanwhile. */
export function DialogWaiting(): JSX.Element {
  const { dialogs } = useStudio();
  useLayoutEffect(() => {
    const waiting = new AbortController();
    const { signal } = waiting;
    void withTypeAhead(new Promise((resolve) => signal.addEventListener('abort', resolve)));
    addEventListener('keydown', ({ key }) => key === 'Escape' && dialogs.close(), { signal });
    return () => waiting.abort();
  }, [dialogs]);
  return <div className="scrim" role="progressbar" aria-label="Loading" onPointerDown={dialogs.close} />;
}

/** Opens the stand-in. The result closes it again, and says whether the designer was still waiting. */
export function awaitDialog(dialogs: Dialogs): () => boolean {
  dialogs.open(<DialogWaiting />);
  const { serial } = dialogs.getState();
  return () => {
    const now = dialogs.getState();
    const isWaiting = now.serial === serial && now.dialog !== undefined;
    if (isWaiting) dialogs.close();
    return isWaiting;
  };
}

export type DialogOpener<Module> = (project: Project, use: (module: Module) => unknown) => void;

/** For a module that is used to open a dialog. */
export function openingDialog<Module>(withModule: LazyModule<Module>): DialogOpener<Module> {
  return (project, use) => {
    let stopWaiting: (() => boolean) | undefined;
    const hasArrived = withModule(project, (module) => {
      if (stopWaiting?.() !== false) use(module);
      return true;
    });
    if (!hasArrived) stopWaiting = awaitDialog(project.dialogs);
  };
}
