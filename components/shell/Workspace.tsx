import { type JSX, use, useEffect, useRef, useState } from 'react';
import { PlayPane } from '../play/PlayPane';
import { CommandsContext } from '../studio/commands';
import { useIsReadOnly, useProject, useSelection, useStudio } from '../studio/context';
import { LockedContext } from '../ui/fields';
import { Guarded } from '../ui/Guarded';
import { lateComponent, lazyComponent } from '../ui/lazy';
import { BottomPanel } from './BottomPanel';
import { Outline } from './Outline';
import { followReveals } from './reveals';
import { listenForShortcuts } from './shortcuts';
import { Sized } from './Sized';
import { Stage } from './Stage';

const Inspector = lazyComponent(() => import('../inspector/Inspector'));

const Guide = lateComponent(() => import('./Guide'), null);

function LeftPanel(): JSX.Element {
  const isSelecting = useSelection(({ selection }) => selection !== undefined);
  const isReadOnly = useIsReadOnly();
  // The outline stays as it is until the inspector has something to show.
  const [isInspecting, setIsInspecting] = useState(false);
  // The outline gives way to the inspector, and this keeps the focus that its entry had.
  const choice = useRef<HTMLDivElement>(null);
  return (
    <>
      <div ref={choice} className="outline-choice visually-hidden" role="group" aria-label="Selected" tabIndex={-1} />
      {isSelecting && (
        <Guarded name="The inspector">
          <LockedContext value={isReadOnly}>
            <Inspector onShown={setIsInspecting} />
          </LockedContext>
        </Guarded>
      )}
      {!isInspecting && (
        <Guarded name="The outline">
          <Outline onChoose={() => choice.current?.focus({ preventScroll: true })} />
        </Guarded>
      )}
    </>
  );
}

export function Workspace(): JSX.Element {
  const [project, studio, commands] = [useProject(), useStudio(), use(CommandsContext)];
  useEffect(() => followReveals(project), [project]);
  useEffect(() => listenForShortcuts(commands, project, studio), [commands, project, studio]);
  const isReadOnly = useIsReadOnly();
  const [{ panelOpen }, showsGuide] = [project.workspace, project.workspace.showsGuide.use()];
  const [left, bottom, right] = [panelOpen.left.use(), panelOpen.bottom.use(), panelOpen.right.use()];
  return (
    <main className="workspace" aria-label="Studio">
      {left && (
        <Sized id="left" edge="left" label="Resize the left panel" least={230} open={panelOpen.left}>
          <section className="nokey fill" aria-label="Outline and inspector">
            <LeftPanel />
            {showsGuide && !isReadOnly && <Guide />}
          </section>
        </Sized>
      )}
      <div className="middle">
        <Stage />
        {bottom ? (
          <Sized id="bottom" edge="bottom" label="Resize the checks" least={110} open={panelOpen.bottom}>
            <BottomPanel isOpen />
          </Sized>
        ) : (
          <BottomPanel isOpen={false} />
        )}
      </div>
      {right && (
        <Sized id="right" edge="right" label="Resize the play pane" least={300} open={panelOpen.right}>
          <section className="nokey fill" aria-label="Play">
            <Guarded name="The play pane">
              <PlayPane />
            </Guarded>
          </section>
        </Sized>
      )}
    </main>
  );
}
