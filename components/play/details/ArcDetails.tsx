import type { JSX } from 'react';
import { useQuery } from '../../studio/query';
import { Goals } from '../Goals';

export default function ArcDetails(): JSX.Element | null {
  const arcs = useQuery('playGoals', undefined);
  if (!arcs) return null;
  return (
    <div className="scroller" tabIndex={0} role="group" aria-label="Arc">
      {arcs.length > 0 ? (
        <Goals arcs={arcs} />
      ) : (
        <p className="muted">This story has no arc. Add one in the Arcs view.</p>
      )}
    </div>
  );
}
