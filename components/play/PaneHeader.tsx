import { FlaskConical, LogOut, RotateCcw, UserPlus, Volume2, VolumeX } from 'lucide-react';
import type { JSX } from 'react';
import { useStore } from 'zustand';
import type { Pane } from '../../engine/playtest/pane';
import { holdsTranslation } from '../../src/studio/play';
import { useProject } from '../studio/context';
import { lateComponent } from '../ui/lazy';
import { IconButton, Tabs } from '../ui/parts';
import { Ladder } from './Ladder';

const LanguagePicker = lateComponent(() => import('./LanguagePicker'), null);

export function PaneHeader({ pane: { status, rungs, seat, seats } }: { readonly pane: Pane }): JSX.Element {
  const { document, play, tests, workspace } = useProject();
  const isMuted = workspace.isMuted.use();
  const hasTranslation = useStore(document, ({ others }) => holdsTranslation(others));
  // It stays to put the pane back in the original when the last translation goes.
  const isTranslated = useStore(play, ({ language }) => language !== undefined);
  const { room, turn, score, maxScore, rank } = status;
  return (
    <div className="play-header stack">
      <div className="row">
        <strong className="truncate" dir="auto">
          {room}
        </strong>
        <span className="muted grow" style={{ whiteSpace: 'nowrap' }}>
          turn {turn}
        </span>
        {(hasTranslation || isTranslated) && <LanguagePicker />}
        <IconButton
          icon={isMuted ? VolumeX : Volume2}
          label={isMuted ? 'Unmute' : 'Mute'}
          onClick={() => workspace.isMuted.set(!isMuted)}
        />
        <IconButton icon={RotateCcw} label="Restart" onClick={() => play.rewind(0)} />
        <IconButton icon={FlaskConical} label="Keep this play as a test" onClick={() => tests.addFromPlay()} />
        <IconButton icon={UserPlus} label="Add a seat" onClick={play.addSeat} />
      </div>
      {rungs && <Ladder rungs={rungs} score={score} most={maxScore} rank={rank} />}
      {seats.length > 1 && (
        <div className="row seats">
          <Tabs
            label="Seats"
            items={seats.map((number) => [number, number === 1 ? 'Seat 1 (host)' : `Seat ${number}`])}
            value={seat}
            onChange={play.setSeat}
          />
          {seat > 1 && <IconButton icon={LogOut} label={`Seat ${seat} leaves`} onClick={() => play.leaveSeat(seat)} />}
        </div>
      )}
    </div>
  );
}
