import { useEffect, useLayoutEffect, useState } from 'react';
import { useViewportStore } from 'reactflow';
import { clearGround } from '../canvas/camera';
import { READABLE } from '../canvas/framing';
import type { CanvasHandle } from '../canvas/context';

const TYPED_IN = '.react-flow__node-card:has(:is(input, textarea):focus)';
const IN_USE = `${TYPED_IN}, .gists .react-flow__node-card:focus-within`;
const EDGE = 12;
const MOST_FOR_A_CLICK = 4;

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
    let pressed: PointerEvent | undefined;
    /** While cards are dragged, wired or selected with Shift, an enlarged one would cover the others. */
    let isArranging = false;
    const look = (): void => {
      // A card that changed its size during a click would move from under the pointer.
      if (!pressed)
        setNode(canvas.now.element?.querySelector<HTMLElement>(isArranging ? TYPED_IN : IN_USE) ?? undefined);
    };
    function onEvent(event: Event): void {
      if (event instanceof PointerEvent) {
        const distance = pressed ? Math.hypot(event.x - pressed.x, event.y - pressed.y) : 0;
        isArranging = event.shiftKey || distance > MOST_FOR_A_CLICK;
        pressed = event.type === 'pointerdown' ? event : undefined;
      } else if (event instanceof KeyboardEvent && event.type === 'keydown') {
        isArranging = event.key === 'Shift';
        if (isArranging) look();
      }
      setTimeout(look);
    }
    for (const type of ['focusin', 'focusout', 'keydown', 'keyup', 'pointerdown', 'pointerup', 'pointercancel'])
      addEventListener(type, onEvent, { capture: true, signal: listening.signal });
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
