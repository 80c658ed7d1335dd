import { boundsOf, grown } from '../../../engine/graphs/world/layout/frames';
import { download } from '../../../src/studio/projects/downloads';
import { fitting } from './framing';
import { type MarkedDrawing, paletteOf, paint } from './drawing';

const LARGEST_PICTURE = 6000;
/** All that a card's look depends on. Copying every property of every element would hold the page for many seconds. */
const PAINTED = `display visibility position inset z-index box-sizing width height min-width min-height max-width margin
  padding flex flex-wrap flex-direction align-items align-content justify-content gap overflow transform transform-origin
  border-width border-style border-color border-radius background-color background-image box-shadow opacity color
  font-family font-size font-weight font-style line-height text-align text-overflow white-space overflow-wrap
  -webkit-line-clamp -webkit-box-orient`.split(/\s+/);

/** `viewport` is React Flow's own element with every card in it. Without it the board is sketched. */
export async function savePicture(name: string, board: MarkedDrawing, viewport?: HTMLElement | null): Promise<void> {
  const bounds = grown(boundsOf([...board.cards, ...board.frames]), 40);
  const scale = Math.min(1, LARGEST_PICTURE / bounds.width, LARGEST_PICTURE / bounds.height);
  const [width, height] = [Math.ceil(bounds.width * scale), Math.ceil(bounds.height * scale)];
  const view = fitting(bounds, width, height);
  const colour = paletteOf();
  let canvas = Object.assign(document.createElement('canvas'), { width, height });
  if (viewport) {
    // The copy that is photographed keeps no style sheet for lines, so theirs are written onto them.
    for (const path of viewport.querySelectorAll('path'))
      for (const property of ['stroke', 'fill', 'fill-opacity', 'stroke-width', 'stroke-dasharray'])
        path.setAttribute(property, getComputedStyle(path).getPropertyValue(property));
    canvas = await (
      await import('html-to-image')
    ).toCanvas(viewport, {
      includeStyleProperties: PAINTED,
      width,
      height,
      backgroundColor: colour('ground'),
      pixelRatio: Math.min(2, LARGEST_PICTURE / Math.max(width, height)),
      style: { transform: `translate(${view.x}px, ${view.y}px) scale(${view.zoom})` },
    });
  } else
    Object.assign(paint(canvas, board, view, colour, 1), {
      globalCompositeOperation: 'destination-over',
      fillStyle: colour('ground'),
    }).fillRect(bounds.x, bounds.y, bounds.width, bounds.height);
  canvas.toBlob((picture) => picture && download(`${name}.png`, picture));
}
