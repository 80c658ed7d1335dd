import type { JSX } from 'react';
import { useConnection, useReactFlow, ViewportPortal } from 'reactflow';
import { useCanvasState } from '../canvas/context';

/** Follows a wire that is being dragged, and says what letting go will do. */
export function WireHint(): JSX.Element | null {
  const [to, flow] = [useConnection((connection) => connection.to), useReactFlow()];
  const isOverItem = useCanvasState(({ over }) => over !== undefined);
  const offer = useCanvasState(({ offers, over }) => offers?.get(over ?? ''));
  if (!to) return null;
  const refusal = offer?.meaning.kind === 'refuse' ? offer.meaning.reason : undefined;
  const otherwise = isOverItem ? 'This wire cannot go here' : 'Let go to add something';
  return (
    <ViewportPortal>
      <p
        className={`wire-hint ${refusal ? 'tone-danger' : 'tone-neutral'}`}
        role="status"
        style={{ left: to.x, top: to.y, scale: 1 / flow.getZoom() }}
      >
        {refusal ?? offer?.says ?? otherwise}
      </p>
    </ViewportPortal>
  );
}
