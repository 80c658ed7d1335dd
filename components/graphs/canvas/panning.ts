import type { FocusEvent, RefObject, SyntheticEvent } from 'react';
import { useReactFlow } from 'reactflow';
import { boundsOf } from '../../../engine/graphs/world/layout/frames';
import { clearGround } from './camera';
import { MARGIN, panToShow } from './framing';

export interface Panning {
  /** With as much of its `setting` as fits. */
  show(element: Element, setting?: Element | null): void;
  showFocused(event: FocusEvent): void;
  showCaret(event: SyntheticEvent): void;
}

const CARET_REACH = 36;

/** A long wire may pass through no corner of its box, so its middle stands for it. */
function partToShow(element: Element): DOMRect {
  const path = element.querySelector<SVGPathElement>('.react-flow__edge-path');
  if (!path) return element.getBoundingClientRect();
  const { x, y } = path.getPointAtLength(path.getTotalLength() / 2).matrixTransform(path.getScreenCTM() ?? undefined);
  return new DOMRect(x - 20, y - 20, 40, 40);
}

/** A field does not say where its caret is drawn, so this goes by how far through the text it is. */
function aroundCaret(field: HTMLTextAreaElement): DOMRect {
  const { x, y, width, height, bottom } = field.getBoundingClientRect();
  const caret = y + (height * field.selectionEnd) / Math.max(1, field.value.length);
  const top = Math.max(y, caret - CARET_REACH);
  return new DOMRect(x, top, width, Math.min(bottom, caret + CARET_REACH) - top);
}

/** Keeps what is being worked on in sight. */
export function usePanning(box: RefObject<HTMLElement | null>): Panning {
  const flow = useReactFlow();

  /** The browser would scroll to a field that takes the focus out of sight, and a canvas pans instead. */
  function showFocused({ target }: FocusEvent): void {
    if (!target.closest('.react-flow__viewport') || target.matches(':hover')) return;
    show(target, target.matches('textarea') ? target.closest('.card') : null);
  }

  /** A card grows as it is typed in, by the next frame. */
  function showCaret({ target }: SyntheticEvent): void {
    if (target instanceof HTMLTextAreaElement && target.closest('.react-flow__viewport'))
      requestAnimationFrame(() => target.isConnected && showBox(aroundCaret(target)));
  }

  const show = (element: Element, setting?: Element | null): void => showBox(partToShow(element), setting);

  function showBox(part: DOMRect, setting?: Element | null): void {
    if (!box.current) return;
    const [origin, clear] = [box.current.getBoundingClientRect(), clearGround(box.current)];
    const both = setting ? boundsOf([part, partToShow(setting)]) : part;
    const { x, y, width, height } =
      both.width + MARGIN <= clear.width && both.height + MARGIN <= clear.height ? both : part;
    const [pan, now] = [panToShow({ x: x - origin.x, y: y - origin.y, width, height }, clear), flow.getViewport()];
    if (pan.x !== 0 || pan.y !== 0) void flow.setViewport({ ...now, x: now.x + pan.x, y: now.y + pan.y });
  }

  return { show, showFocused, showCaret };
}
