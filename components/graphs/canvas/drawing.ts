import { useMemo } from 'react';
import { type Viewport } from 'reactflow';
import type { Drawing, Tone } from '../../../engine/graphs/board';
import type { Marks } from '../../../engine/graphs/marks';
import { type Box, overlap } from '../../../engine/graphs/world/layout/frames';
import { useTheme } from '../../studio/context';

/** Boards drawn on a plain canvas: for a far zoom, the minimap, and pictures. */

export interface MarkedDrawing extends Drawing, Pick<Marks, 'marks'> {}

/** Further off than this, wires are a blur that hides the cards and takes most of the time. */
const LEAST_WIRED_ZOOM = 0.025;

type Palette = (token: string, tone?: Tone) => string;

function colourOf(token: string, tone: Tone): string {
  const probe = document.body.appendChild(Object.assign(document.createElement('i'), { className: `tone-${tone}` }));
  probe.style.color = `var(--${token})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** Each colour is read from the page when it is first wanted. */
export function paletteOf(): Palette {
  const known = new Map<string, string>();
  return (token, tone = 'neutral') => {
    const colour = known.get(token + tone) ?? colourOf(token, tone);
    known.set(token + tone, colour);
    return colour;
  };
}

function draw(pen: CanvasRenderingContext2D, board: MarkedDrawing, view: Box, zoom: number, colour: Palette): void {
  const cards = new Map(board.cards.map((card) => [card.id, card]));
  for (const frame of board.frames.filter((box) => overlap(box, view))) {
    pen.fillStyle = colour('tone-soft', frame.tone);
    pen.fill(
      new Path2D(frame.outline.map((loop) => `M${loop.map(({ x, y }) => `${x} ${y}`).join('L')}Z`).join('')),
      'evenodd',
    );
  }
  pen.beginPath();
  for (const wire of zoom > LEAST_WIRED_ZOOM ? board.wires : []) {
    const from = cards.get(wire.from);
    const to = cards.get(wire.to);
    if (!from || !to || (!overlap(from, view) && !overlap(to, view))) continue;
    pen.moveTo(from.x + from.width / 2, from.y + 19);
    pen.lineTo(to.x + to.width / 2, to.y + 19);
  }
  Object.assign(pen, {
    strokeStyle: colour('line-strong'),
    lineWidth: Math.max(1.5, 0.7 / zoom),
    font: '600 26px "Inter Variable", sans-serif',
  });
  pen.stroke();
  for (const { id, x, y, width, height, tone, title } of board.cards.filter((card) => overlap(card, view))) {
    const isMarked = board.marks.get(id)?.some((mark) => mark === 'here' || mark === 'chosen');
    pen.fillStyle = zoom > 0.2 ? colour(isMarked ? 'glow' : 'surface') : colour('tone', isMarked ? 'score' : tone);
    pen.fillRect(x, y, width, height);
    if (zoom <= 0.2) continue;
    pen.fillStyle = colour('tone', tone);
    pen.fillRect(x, y, width, 8);
    pen.fillStyle = colour('ink');
    pen.fillText(title, x + 8, y + 38, width - 16);
  }
}

export function paint(
  canvas: HTMLCanvasElement,
  board: MarkedDrawing,
  { x, y, zoom }: Viewport,
  colour: Palette,
  density = devicePixelRatio,
): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser has no room for another drawing.');
  pen.reset();
  pen.setTransform(zoom * density, 0, 0, zoom * density, x * density, y * density);
  draw(
    pen,
    board,
    { x: -x / zoom, y: -y / zoom, width: canvas.width / density / zoom, height: canvas.height / density / zoom },
    zoom,
    colour,
  );
  return pen;
}

export function usePalette(): Palette {
  const theme = useTheme();
  // oxlint-disable-next-line react/exhaustive-deps -- The page's colours follow the theme.
  return useMemo(() => paletteOf(), [theme]);
}
