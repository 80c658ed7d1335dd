import type { JSX } from 'react';
import { useConnection, useReactFlow, useViewportStore, ViewportPortal } from 'reactflow';
import { useCanvasState } from '../canvas/context';

/** The room that the hint may need beside and under the pointer. */
const [ACROSS, DOWN] = [280, 120];

const offset = (at: number, room: number, needed: number): string =>
  at > Math.max(room / 2, room - needed) ? 'calc(-100% - 14px)' : '14px';

/** Follows a wire that is being dragged, and says what letting go will do. */
export function WireHint(): JSX.Element | null {
  const [to, flow] = [useConnection((connection) => connection.to), useReactFlow()];
  const isOverItem = useCanvasState(({ over }) => over !== undefined);
  const offer = useCanvasState(({ offers, over }) => offers?.get(over ?? ''));
  const [width, height] = [useViewportStore((state) => state.width), useViewportStore((state) => state.height)];
  if (!to) return null;
  const { x, y, zoom } = flow.getViewport();
  const transform = `translate(${offset(to.x * zoom + x, width, ACROSS)}, ${offset(to.y * zoom + y, height, DOWN)})`;
  const refusal = offer?.meaning.kind === 'refuse' ? offer.meaning.reason : undefined;
  const otherwise = isOverItem ? 'This wire cannot go here' : 'Let go to add something';
  return (
    <ViewportPortal>
      <p
        className={`wire-hint ${refusal ? 'tone-danger' : 'tone-neutral'}`}
        role="status"
        style={{ left: to.x, top: to.y, scale: 1 / zoom, transform }}
      >
        {refusal ?? offer?.says ?? otherwise}
      </p>
    </ViewportPortal>
  );
}
