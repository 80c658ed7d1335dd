import './party-panel.css';
import { type JSX, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { EndingKind } from '../../engine/runtime/events';
import { MOST_SEATS } from '../../engine/steps/kinds';
import { type PartyWatch, type WatchedSeat, watchParty } from '../../src/studio/team/party-watch';
import type { TeamSync } from '../../src/studio/team/sync-state';
import { useProject } from '../studio/context';
import { Button, Chip } from '../ui/parts';
import { nameOf } from './party-view';
import { SeatStanding, SeatTranscript } from './WatchedSeat';

interface Props {
  readonly watch: PartyWatch;
  readonly sync: TeamSync;
}

const COMPARE_AFTER_MS = 1000;
const ENDED: ReadonlyMap<unknown, string> = new Map<EndingKind, string>([
  ['win', 'won'],
  ['lose', 'lost'],
  ['death', 'died'],
]);

function Afresh({ watch, sync }: Props): JSX.Element {
  const { notices } = useProject();
  const [stage, setStage] = useState<'idle' | 'asking' | 'starting'>('idle');
  // The server starts it on the story that it has stored.
  const isSynced = useStore(sync, ({ status }) => status === 'synced');
  async function start(): Promise<void> {
    setStage('starting');
    const reason = await watch.startAfresh();
    setStage('idle');
    notices.toast(reason ?? 'The party has started afresh.', reason ? { tone: 'danger' } : {});
  }
  const isAsking = stage === 'asking';
  return (
    <>
      {isAsking && (
        <>
          <p role="alert">Every seat loses its world and transcript.</p>
          <Button look="small danger" disabled={!isSynced} onClick={() => void start()}>
            Start afresh
          </Button>
        </>
      )}
      <Button look="small" disabled={stage === 'starting'} onClick={() => setStage(isAsking ? 'idle' : 'asking')}>
        {isAsking ? 'Cancel' : 'Start afresh…'}
      </Button>
    </>
  );
}

function SeatButton({
  seat,
  isChosen,
  onClick,
}: {
  readonly seat: WatchedSeat;
  readonly isChosen: boolean;
  readonly onClick: () => void;
}): JSX.Element {
  const { standing, isPresent } = seat;
  const about = [seat.seat === 1 && 'host', !isPresent && 'away', ENDED.get(standing?.ending) ?? standing?.room];
  return (
    <button
      type="button"
      className={`party-seat row${isPresent ? ' present' : ''}`}
      aria-pressed={isChosen}
      onClick={onClick}
    >
      <b>{seat.seat}</b>
      <span className="grow">
        <bdi className="truncate">{nameOf(seat)}</bdi>{' '}
        <small className="muted truncate">{about.filter(Boolean).join(' · ')}</small>
      </span>
      {standing && standing.maxScore > 0 && <Chip tone="score">{standing.score}</Chip>}
    </button>
  );
}

function Watching({ watch, sync }: Props): JSX.Element {
  const { seats, trouble, isBehind } = useStore(watch);
  const status = useStore(sync, (state) => state.status);
  const sources = useStore(useProject().document, (state) => state.sources);
  const [chosenId, choose] = useState<string>();
  useEffect(() => {
    const timer = status === 'synced' ? setTimeout(watch.compare, COMPARE_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [watch, status, sources]);
  const chosen = seats?.find(({ id }) => id === chosenId) ?? seats?.[0];
  if (!seats || !chosen)
    return (
      <p className="party-empty muted" role="status">
        {trouble ??
          (seats
            ? `Nobody has sat down yet. Share a play link, and watch up to ${MOST_SEATS} players here.`
            : 'Finding the party…')}
      </p>
    );
  return (
    <div className="party-panel">
      <div className="party-head row wrap">
        <span className="grow muted" role="status">
          {trouble ?? `${seats.filter(({ isPresent }) => isPresent).length} here`}
        </span>
        {watch.canRestart && <Afresh watch={watch} sync={sync} />}
        {isBehind && <p className="party-behind tone-warning">The story has changed since they began.</p>}
      </div>
      <div className="party-list" role="group" aria-label="Seats">
        {seats.map((seat) => (
          <SeatButton key={seat.id} seat={seat} isChosen={seat === chosen} onClick={() => choose(seat.id)} />
        ))}
      </div>
      <SeatTranscript key={chosen.id} seat={chosen} />
      {chosen.standing && <SeatStanding standing={chosen.standing} />}
    </div>
  );
}

export default function PartyPanel(): JSX.Element | undefined {
  const { membership, sync } = useStore(useProject().team);
  const [watch, setWatch] = useState<PartyWatch>();
  useEffect(() => {
    const closing = new AbortController();
    setWatch(membership && watchParty(membership, closing.signal));
    return () => closing.abort();
  }, [membership]);
  return watch && sync && <Watching watch={watch} sync={sync} />;
}
