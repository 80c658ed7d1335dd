import { type JSX } from 'react';
import { arcsOf } from '../../../engine/runtime/status';
import { Goals } from '../Goals';

import { type DetailProps } from './Entries';

export default function ArcDetails({ play }: DetailProps): JSX.Element {
  const arcs = arcsOf(play.run.party.host.world);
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
