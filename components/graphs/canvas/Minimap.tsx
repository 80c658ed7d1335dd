import { type JSX, useEffect, useMemo, useRef } from 'react';
import { useViewport, useViewportStore } from 'reactflow';
import type { Drawing } from '../../../engine/graphs/board';
import { boundsOf, grown } from '../../../engine/graphs/world/layout/frames';
import { useTheme } from '../../../src/studio/appearance';
import { fitting } from './camera';
import { paint, usePalette } from './drawing';

const [MAP_WIDTH, MAP_HEIGHT] = [132, 88];

/** The whole board, with the part in view outlined. A click or a drag goes there. */
export function Minimap({
  board,
  onGo,
}: {
  readonly board: Drawing;

  readonly onGo: (x: number, y: number) => void;
}): JSX.Element {
  const [canvas, { x, y, zoom }, palette, theme] = [
    useRef<HTMLCanvasElement>(null),
    useViewport(),
    usePalette(),
    useTheme(),
  ];
  const whole = useMemo(() => fitting(grown(boundsOf(board.cards), 60), MAP_WIDTH, MAP_HEIGHT, 0.12), [board]);
  // oxlint-disable-next-line react/exhaustive-deps -- The rest follows from the board and the theme.
  useEffect(() => void paint(canvas.current!, board, whole, palette(), 2), [board, theme]);
  const [width, height] = [useViewportStore((state) => state.width), useViewportStore((state) => state.height)];
  const go = ({ buttons, nativeEvent: { offsetX, offsetY } }: React.PointerEvent): void =>
    void (buttons === 1 && onGo((offsetX - whole.x) / whole.zoom, (offsetY - whole.y) / whole.zoom));
  return (
    <div className="minimap nopan" aria-hidden style={{ width: MAP_WIDTH, height: MAP_HEIGHT }}>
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
