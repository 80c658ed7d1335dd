import { type JSX, useState } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import type { Tone } from '../../engine/graphs/board';
import { type Offer, restoreOffers, type Comparison } from '../../src/studio/projects/backups';
import { useStudio } from '../studio/context';
import { Dialog } from '../ui/Dialog';
import { Check } from '../ui/fields';
import { Button, Chip } from '../ui/parts';
import './files.css';

/** Those with work that this browser lacks begin ticked. */
const COMPARISONS: Record<Comparison, { readonly words: string; readonly tone: Tone; readonly isTicked: boolean }> = {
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
  const studio = useStudio();
  const [ticked, setTicked] = useState(() => offers.map(({ comparison }) => COMPARISONS[comparison].isTicked));
  const chosen = offers.filter((_, at) => ticked[at]);
  const restore = (): void => {
    studio.dialogs.close();
    void restoreOffers(studio, chosen).then(onRestored);
  };
  return (
    <Dialog
      wide
      title="Restore from a backup"
      about="This browser has some of these already. Nothing here is replaced: if you tick one, it is added as a copy."
      onClose={studio.dialogs.close}
    >
      <ul className="lines backup-offers">
        {offers.map(({ name, project, comparison }, at) => (
          <li key={at}>
            <Check label={name} checked={ticked[at] === true} onChange={(isOn) => setTicked(ticked.with(at, isOn))} />
            <span className="grow muted">{new Date(project.modified).toLocaleString()}</span>
            <Chip tone={COMPARISONS[comparison].tone}>{COMPARISONS[comparison].words}</Chip>
          </li>
        ))}
      </ul>
      <footer>
        <Button onClick={studio.dialogs.close}>Cancel</Button>
        <Button look="primary" disabled={chosen.length === 0} onClick={restore}>
          {chosen.length === 0 ? 'Restore' : `Restore ${counted(chosen.length, 'project')}`}
        </Button>
      </footer>
    </Dialog>
  );
}
