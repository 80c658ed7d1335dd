import { type JSX, useState } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import { type Tone } from '../../engine/graphs/board';
import { type Offer, restoreOffers, type Standing } from '../../src/studio/projects/backups';
import { closeDialog } from '../shell/dialogs';
import { Dialog } from '../ui/Dialog';
import { Check } from '../ui/fields';
import { Button, Chip } from '../ui/parts';
import './files.css';

/** Those with work that this browser lacks begin ticked. */
const STANDINGS: Record<Standing, { readonly words: string; readonly tone: Tone; readonly isTicked: boolean }> = {
  absent: { words: 'not here yet', tone: 'success', isTicked: true },
  newer: { words: 'newer than the one here', tone: 'warning', isTicked: true },
  'unreadable-here': { words: 'the one here cannot be read', tone: 'danger', isTicked: true },
  older: { words: 'older than the one here', tone: 'neutral', isTicked: false },
  same: { words: 'already here', tone: 'neutral', isTicked: false },
  'trashed-here': { words: 'in the trash here', tone: 'neutral', isTicked: false },
};

interface RestoreProps {
  readonly offers: readonly Offer[];
  readonly onRestored: () => void;
}

export function RestoreBackup({ offers, onRestored }: RestoreProps): JSX.Element {
  const [ticked, setTicked] = useState(() => offers.map(({ standing }) => STANDINGS[standing].isTicked));
  const chosen = offers.filter((_, at) => ticked[at]);
  const restore = (): void => {
    closeDialog();
    void restoreOffers(chosen).then(onRestored);
  };
  return (
    <Dialog
      wide
      title="Restore from a backup"
      about="This browser has some of these already. Nothing here is replaced: if you tick one, it is added as a copy."
      onClose={closeDialog}
    >
      <ul className="lines backup-offers">
        {offers.map(({ name, project, standing }, at) => (
          <li key={at}>
            <Check label={name} checked={ticked[at] === true} onChange={(isOn) => setTicked(ticked.with(at, isOn))} />
            <span className="grow muted">{new Date(project.modified).toLocaleString()}</span>
            <Chip tone={STANDINGS[standing].tone}>{STANDINGS[standing].words}</Chip>
          </li>
        ))}
      </ul>
      <footer>
        <Button onClick={closeDialog}>Cancel</Button>
        <Button look="primary" disabled={chosen.length === 0} onClick={restore}>
          {chosen.length === 0 ? 'Restore' : `Restore ${counted(chosen.length, 'project')}`}
        </Button>
      </footer>
    </Dialog>
  );
}
