import { CircleHelp, Redo2, Undo2 } from 'lucide-react';
import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { ShareButtons } from '../export/ShareButtons';
import { ProjectMenu } from '../files/ProjectMenu';
import { VIEWS } from '../graphs/views';
import { shortcutText, useCommands } from '../studio/commands';
import { useProject, useStudio, useSummary } from '../studio/context';
import { Together } from '../studio/together';
import { Guarded } from '../ui/Guarded';
import { Menu } from '../ui/Menu';
import { Button, IconButton, Tabs } from '../ui/parts';
import { FIND } from './commands';

export function TopBar(): JSX.Element {
  const [project, studio, commands] = [useProject(), useStudio(), useCommands()];
  const { history, workspace } = project;
  const { undoLabel, redoLabel } = useStore(history);
  const title = useSummary(({ listing }) => listing.title);
  useEffect(() => void (document.title = `${title} · Fretboard`), [title]);
  return (
    <header className="top-bar nokey">
      <div className="row">
        <h1>Fretboard</h1>
        <Guarded name="The project menu">
          <ProjectMenu />
          <Together part="status" />
        </Guarded>
      </div>
      <nav aria-label="Views">
        <Tabs
          label="View"
          items={VIEWS.map(({ id, label }) => [id, label])}
          value={workspace.activeView.use()}
          onChange={workspace.showView}
        />
      </nav>
      <div className="row" style={{ justifyContent: 'flex-end' }}>
        <IconButton
          icon={Undo2}
          look=""
          label={undoLabel ? `Undo: ${undoLabel}` : 'Undo'}
          disabled={undoLabel === undefined}
          onClick={() => void history.undo()}
        />
        <IconButton
          icon={Redo2}
          look=""
          label={redoLabel ? `Redo: ${redoLabel}` : 'Redo'}
          disabled={redoLabel === undefined}
          onClick={() => void history.redo()}
        />
        <Button onClick={() => FIND.run(project, studio)}>
          Find<span className="roomy">anything</span>
          <kbd>{shortcutText(FIND.shortcut)}</kbd>
        </Button>
        <Menu groups={[commands('Help'), commands('Appearance')]}>
          <IconButton icon={CircleHelp} look="" label="Help and appearance" />
        </Menu>
        <ShareButtons />
      </div>
    </header>
  );
}
