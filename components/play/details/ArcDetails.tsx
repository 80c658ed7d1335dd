import type { JSX } from 'react';
import { partyNote } from '../../../engine/playtest/party-notes';
import type { StepStatus } from '../../../engine/runtime/schedule/arcs';
import { popcount } from '../../../engine/steps/kinds';
import { useQuery } from '../../studio/query';
import { Goals } from '../Goals';

function shareOf(share: number, pool: string): number | string {
  if (pool === 'or') return popcount(share);
  if (pool === 'sum' || pool === 'max') return share;
  return share ? '✓' : '○';
}

/** What each seat brings to a party's step, and whom it waits for. */
function noteOn(step: StepStatus, pool = 'world'): string | undefined {
  const seats = step.shares.flatMap((share, at) =>
    share === undefined ? [] : `seat ${at + 1}: ${shareOf(share, pool)}`,
  );
  const note = partyNote(step, pool);
  return seats.length < 2 || pool === 'world' ? note : [pool, ...seats, ...(note ? [note] : [])].join(' · ');
}

export default function ArcDetails(): JSX.Element | null {
  const arcs = useQuery('playGoals', undefined);
  if (!arcs) return null;
  return (
    <div className="scroller" tabIndex={0} role="group" aria-label="Arc">
      {arcs.length > 0 ? (
        <Goals arcs={arcs} noteOn={noteOn} />
      ) : (
        <p className="muted">This story has no arc. Add one in the Arcs view.</p>
      )}
    </div>
  );
}
