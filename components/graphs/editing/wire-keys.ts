import { useEffect } from 'react';
import type { CanvasHandle } from '../canvas/context';

/** W goes from a card through each of its wires, and back to the card. */
export function useWireKeys(canvas: CanvasHandle): void {
  useEffect(() => {
    let card: string | undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      const [{ element, drawing }, { target }] = [canvas.now, event];
      if (event.key.toLowerCase() !== 'w' || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!(target instanceof Element) || !element?.contains(target) || target.matches('input, textarea')) return;
      const here = target.closest('.react-flow__node, .react-flow__edge');
      const id = here?.getAttribute('data-id') ?? undefined;
      const wire = here?.matches('.react-flow__edge') ? drawing.wires.find((one) => one.id === id) : undefined;
      if (!wire) card = id;
      else if (card !== wire.to) card = wire.from;
      const find = (kind: string, wanted = ''): HTMLElement | [] =>
        element.querySelector<HTMLElement>(`.react-flow__${kind}[data-id="${CSS.escape(wanted)}"]`) ?? [];
      const wires = drawing.wires.filter(({ from, to }) => from === card || to === card);
      const stops = [find('node', card), ...wires.map((one) => find('edge', one.id))].flat();
      stops[(stops.findIndex((stop) => stop === here) + 1) % stops.length]?.focus({ preventScroll: true });
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [canvas]);
}
