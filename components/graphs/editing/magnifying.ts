import { useEffect, useLayoutEffect, useState } from 'react';
import { useViewportStore } from 'reactflow';
import { clearGround } from '../canvas/camera';
import { READABLE } from '../canvas/framing';
import type { CanvasHandle } from '../canvas/context';

const TYPED_IN = '.react-flow__node-card:has(:is(input, textarea):focus)';
const IN_USE = `${TYPED_IN}, .gists .react-flow__node-card:focus-within`;
const EDGE = 12;

/** How far a box that grows about its middle must slide to stay between two edges. Its start matters most. */
function slide(start: number, size: number, scale: number, from: number, to: number): number {
  const grownStart = start - (size * (scale - 1)) / 2;
  return Math.max(from + EDGE - grownStart, Math.min(0, to - EDGE - grownStart - size * scale));
}

/** At a far zoom the card that is typed in is enlarged, as is a gist that has the focus, and the view stays as it is. */
export function useMagnifying(canvas: CanvasHandle): void {
  const [node, setNode] = useState<HTMLElement>();
  const zoom = useViewportStore(({ transform }) => (node ? transform[2] : 1));

  useEffect(() => {
    const listening = new AbortController();
    let [isPressed, isShifted] = [false, false];
    // Shift is held to select more cards, which an enlarged one would cover.
    const find = (): HTMLElement | undefined =>
      canvas.now.element?.querySelector<HTMLElement>(isShifted ? TYPED_IN : IN_USE) ?? undefined;
    // A card that changed its size during a click would move from under the pointer.
    const look = (): void => void setTimeout(() => isPressed || setNode(find()));
    for (const type of ['focusin', 'focusout', 'keydown', 'keyup', 'pointerdown', 'pointerup', 'pointercancel'])
      addEventListener(
        type,
        (event) => {
          if (type.startsWith('pointer')) isPressed = type === 'pointerdown';
          if ('shiftKey' in event) isShifted = event.shiftKey === true;
          look();
        },
        { capture: true, signal: listening.signal },
      );
    return () => listening.abort();
  }, [canvas]);

  useLayoutEffect(() => {
    const { element } = canvas.now;
    if (!node || !element || zoom > READABLE * 0.85) return;
    const [box, whole, scale] = [node.getBoundingClientRect(), element.getBoundingClientRect(), READABLE / zoom];
    const ground = clearGround(element);
    const x = slide(box.x, box.width, scale, whole.left, whole.right);
    const y = slide(box.y, box.height, scale, whole.top + ground.y, whole.top + ground.y + ground.height);
    node.style.setProperty('--magnified', `translate(${x / zoom}px, ${y / zoom}px) scale(${scale})`);
    node.toggleAttribute('data-magnified', true);
    return () => node.removeAttribute('data-magnified');
  }, [canvas, node, zoom]);
}
