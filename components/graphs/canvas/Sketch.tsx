import { type JSX, useEffect, useRef } from 'react';
import { useViewport, useViewportStore } from 'reactflow';
import type { Drawing } from '../../../engine/graphs/board';
import { paint, usePalette } from './drawing';
import { useMarks } from './marks';

/** A board that is too far off to draw as cards. */
export function Sketch({ drawing }: { readonly drawing: Drawing }): JSX.Element {
  const [canvas, { x, y, zoom }, palette] = [useRef<HTMLCanvasElement>(null), useViewport(), usePalette()];
  const marks = useMarks((state) => state.marks);
  const { width, height } = useViewportStore();
  useEffect(() => {
    if (canvas.current) paint(canvas.current, { ...drawing, marks }, { x, y, zoom }, palette);
  }, [canvas, drawing, marks, x, y, zoom, palette, width, height]);
  return (
    <canvas
      ref={canvas}
      width={Math.round(width * devicePixelRatio)}
      height={Math.round(height * devicePixelRatio)}
      className="sketch"
      aria-hidden
    />
  );
}
