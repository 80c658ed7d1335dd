import { CircleHelp, Redo2, Undo2 } from 'lucide-react';
import type { JSX } from 'react';
import { redo, undo, useHistory } from '../../src/studio/history';
import { activeView, showView } from '../../src/studio/workspace';
import { Guarded } from '../ui/Guarded';
import { Menu, type MenuItem } from '../ui/Menu';
import { Button, IconButton, Tabs } from '../ui/parts';
import type { Place } from './contributions';
import { commands, slotsAt, views } from './registry';
import { shortcutText } from './shortcuts';
import { openPalette } from './studio.commands';

export function Slots({ place }: { readonly place: Place }): JSX.Element {
  return (
    <>
      {slotsAt(place).map(({ id, Component }) => (
        <Guarded key={id} name={id}>
          <Component />
        </Guarded>
      ))}
    </>
  );
}

export function menuOf(name: string): MenuItem[] {
  return commands()
    .filter(({ group, available }) => group === name && available?.() !== false)
    .map((command) => ({ label: command.label, hint: shortcutText(command), run: command.run! }));
}

export function TopBar(): JSX.Element {
  const { past, future } = useHistory();
  return (
    <header className="top-bar nokey">
      <div className="row">
        <h1>Fretboard</h1>
        <Slots place="project" />
      </div>
      <nav aria-label="Views">
        <Tabs
          label="View"
          items={views().map(({ id, label }) => [id, label])}
          value={activeView.use()}
          onChange={showView}
        />
      </nav>
      <div className="row" style={{ justifyContent: 'flex-end' }}>
        <IconButton
          icon={Undo2}
          look=""
          label={past.length > 0 ? `Undo: ${past.at(-1)!.label}` : 'Undo'}
          disabled={past.length === 0}
          onClick={undo}
        />
        <IconButton
          icon={Redo2}
          look=""
          label={future.length > 0 ? `Redo: ${future.at(-1)!.label}` : 'Redo'}
          disabled={future.length === 0}
          onClick={redo}
        />
        <Button onClick={openPalette}>
          Find<span className="roomy">anything</span>
          <kbd>{shortcutText(commands().find(({ id }) => id === 'find')!)}</kbd>
        </Button>
        <Menu groups={[menuOf('Help'), menuOf('Appearance')]}>
          <IconButton icon={CircleHelp} look="" label="Help and appearance" />
        </Menu>
        <Slots place="actions" />
      </div>
    </header>
  );
}
