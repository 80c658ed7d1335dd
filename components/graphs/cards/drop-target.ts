import type { DragEvent } from 'react';
import { type CanvasHandle } from '../canvas/context';
import { withEditor } from '../editing/lazy';

export const ROW_TYPE = 'application/x-fretboard-row';

/** For an item that a row can be dragged onto. */
export function dropTarget(
  canvas: CanvasHandle,
  id: string,
): Record<'onDragOver' | 'onDrop', (event: DragEvent) => void> {
  return {
    onDragOver: (event) => event.dataTransfer.types.includes(ROW_TYPE) && event.preventDefault(),
    onDrop: (event) => {
      if (!event.dataTransfer.types.includes(ROW_TYPE)) return;
      event.stopPropagation();
      const [row, at] = [event.dataTransfer.getData(ROW_TYPE), { x: event.clientX, y: event.clientY }];
      void withEditor(canvas.project, ({ dropRow }) => dropRow(canvas, row, id, at));
    },
  };
}
