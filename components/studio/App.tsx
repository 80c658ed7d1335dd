import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { onAppearanceChange } from '../../src/studio/appearance';
import type { Studio } from '../../src/studio/studio';
import { SHARE_COMMANDS } from '../export/commands';
import { FILE_COMMANDS } from '../files/commands';
import { DropTarget } from '../files/DropTarget';
import { ADD_COMMANDS } from '../forms/commands';
import { SCRIPT_COMMANDS } from '../script/commands';
import { SHELL_COMMANDS } from '../shell/commands';
import { Notices } from '../shell/Notices';
import { OpenDialog } from '../shell/OpenDialog';
import { TopBar } from '../shell/TopBar';
import { Workspace } from '../shell/Workspace';
import { Guarded } from '../ui/Guarded';
import { type Command, CommandsContext } from './commands';
import { ProjectContext, StudioContext } from './context';

const COMMANDS: readonly Command[] = [
  ...SHARE_COMMANDS,
  ...FILE_COMMANDS,
  ...ADD_COMMANDS,
  ...SCRIPT_COMMANDS,
  ...SHELL_COMMANDS,
];

function followAppearance({ workspace }: Studio): () => void {
  const apply = (): void => {
    document.documentElement.dataset.theme = workspace.themeChoice.get();
    document.documentElement.toggleAttribute('data-still', workspace.lessMotion.get());
  };
  apply();
  return onAppearanceChange(workspace, apply);
}

export function App({ studio }: { readonly studio: Studio }): JSX.Element {
  const { project, opened } = useStore(studio);
  const { dialog, serial } = useStore(studio.dialogs);
  const isStuck = useStore(studio.notices, ({ lasting }) => lasting.some(({ id }) => id === 'team-link'));
  useEffect(() => followAppearance(studio), [studio]);
  return (
    <StudioContext value={studio}>
      <ProjectContext value={project}>
        <CommandsContext value={COMMANDS}>
          <div className="studio">
            {project && <TopBar />}
            <Notices />
            {project ? (
              <Workspace key={opened} />
            ) : (
              <div className="empty muted">{isStuck ? 'No project is open.' : 'Opening…'}</div>
            )}
            <Guarded name="The drop target">
              <DropTarget />
            </Guarded>
            {dialog && <OpenDialog dialog={dialog} serial={serial} />}
          </div>
        </CommandsContext>
      </ProjectContext>
    </StudioContext>
  );
}
