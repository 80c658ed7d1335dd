import { type JSX, useEffect, useRef } from 'react';
import { useViewport, useViewportStore } from 'reactflow';
import type { Drawing } from '../../../engine/graphs/board';
import { useMarks } from './context';
import { paint, usePalette } from './drawing';

export function Sketch({ board }: { readonly board: Drawing }): JSX.Element {
  const [canvas, viewport, palette] = [useRef<HTMLCanvasElement>(null), useViewport(), usePalette()];
  useMarks();
  useEffect(() => {
    paint(canvas.current!, board, viewport, palette());
  });
  const { width, height } = useViewportStore();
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
