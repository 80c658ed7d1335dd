import { FlaskConical, LogOut, RotateCcw, UserPlus } from 'lucide-react';
import type { JSX } from 'react';
import type { Pane } from '../../engine/playtest/pane';
import { useProject } from '../studio/context';
import { IconButton, Tabs } from '../ui/parts';
import { Ladder } from './Ladder';

export function PaneHeader({ pane: { status, rungs, seat, seats } }: { readonly pane: Pane }): JSX.Element {
  const { play, tests } = useProject();
  const { room, turn, score, maxScore, rank } = status;
  return (
    <div className="play-header stack">
      <div className="row">
        <strong className="truncate">{room}</strong>
        <span className="muted grow" style={{ whiteSpace: 'nowrap' }}>
          turn {turn}
        </span>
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
