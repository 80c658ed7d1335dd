import type { MouseEvent } from 'react';
import { type CanvasHandle, choose } from '../canvas/context';

/** For a part of an item that is chosen, and has a menu, apart from the item around it. */
export function choosing(
  canvas: CanvasHandle,
  id: string,
): Record<'onClick' | 'onContextMenu', (event: MouseEvent) => void> {
  return {
    onClick: (event) => {
      event.stopPropagation();
      choose(canvas, id);
    },
    onContextMenu: (event) => {
      event.stopPropagation();
      canvas.now.menu(id, event);
    },
  };
}
