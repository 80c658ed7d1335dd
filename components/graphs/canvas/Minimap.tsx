import { type JSX, useEffect, useMemo, useRef } from 'react';
import { useReactFlow, useViewport, useViewportStore } from 'reactflow';
import type { Drawing } from '../../../engine/graphs/board';
import { boundsOf, cornersOf, grown, holdsPoint } from '../../../engine/graphs/world/layout/frames';
import { MANY } from './camera';
import { paint, usePalette } from './drawing';
import { fitting } from './framing';
import type { MarksStore } from './marks';

const [MAP_WIDTH, MAP_HEIGHT] = [132, 88];
const LARGE_DELAY_MS = 200;

interface Props {
  readonly drawing: Drawing;
  /** Read when the board is painted. A turn is not worth painting it all again. */
  readonly marks: MarksStore;
}

/** The whole board, with the part in view outlined. A click or a drag goes there. */
export function Minimap({ drawing, marks }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [flow, { x, y, zoom }, palette] = [useReactFlow(), useViewport(), usePalette()];
  const bounds = useMemo(() => boundsOf(drawing.cards), [drawing]);
  const whole = useMemo(() => fitting(grown(bounds, 60), MAP_WIDTH, MAP_HEIGHT, 0.12), [bounds]);
  useEffect(() => {
    const repaint = (): void => {
      if (canvas.current) paint(canvas.current, { ...drawing, marks: marks.getState().marks }, whole, palette, 2);
    };
    // The cards that have changed are drawn first, and do not wait for it.
    const timer = setTimeout(repaint, drawing.cards.length > MANY ? LARGE_DELAY_MS : 0);
    return () => clearTimeout(timer);
  }, [drawing, marks, whole, palette]);
  const [width, height] = [useViewportStore((state) => state.width), useViewportStore((state) => state.height)];
  const go = ({ buttons, nativeEvent: { offsetX, offsetY } }: React.PointerEvent): void => {
    if (buttons === 1)
      void flow.setCenter((offsetX - whole.x) / whole.zoom, (offsetY - whole.y) / whole.zoom, { zoom });
  };
  // With the whole board in view it has nothing to add.
  const showsAll = cornersOf(bounds).every((corner) =>
    holdsPoint({ x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom }, corner),
  );
  return (
    <div className="minimap nopan" aria-hidden hidden={showsAll} style={{ width: MAP_WIDTH, height: MAP_HEIGHT }}>
      <canvas ref={canvas} width={MAP_WIDTH * 2} height={MAP_HEIGHT * 2} onPointerDown={go} onPointerMove={go} />
      <span
        style={{
          transform: `translate(${whole.x - (x / zoom) * whole.zoom}px, ${whole.y - (y / zoom) * whole.zoom}px)`,
          width: (width / zoom) * whole.zoom,
          height: (height / zoom) * whole.zoom,
        }}
      />
    </div>
  );
}
