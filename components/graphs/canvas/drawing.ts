import { useRef } from 'react';
import { type Viewport } from 'reactflow';
import type { Drawing, Tone } from '../../../engine/graphs/board';
import { wirePath } from '../../../engine/graphs/wires';
import { type Box, overlap } from '../../../engine/graphs/world/layout/frames';
import { useTheme } from '../../../src/studio/appearance';
import { useMarks } from './context';

/** Boards drawn on a plain canvas: for a far zoom, the minimap, and pictures. */

type Palette = (token: string, tone?: Tone) => string;

export function paletteOf(): Palette {
  const known = new Map<string, string>();
  return (token, tone = 'neutral') => {
    if (!known.has(token + tone)) {
      const probe = document.body.appendChild(
        Object.assign(document.createElement('i'), { className: `tone-${tone}` }),
      );
      probe.style.color = `var(--${token})`;
      known.set(token + tone, getComputedStyle(probe).color);
      probe.remove();
    }
    return known.get(token + tone)!;
  };
}

function draw(pen: CanvasRenderingContext2D, board: Drawing, view: Box, zoom: number, colour: Palette): void {
  const cards = new Map(board.cards.map((card) => [card.id, card]));
  const { marks } = useMarks.getState();
  for (const frame of board.frames.filter((box) => overlap(box, view))) {
    pen.fillStyle = colour('tone-soft', frame.tone);
    pen.fill(
      new Path2D(frame.outline.map((loop) => `M${loop.map(({ x, y }) => `${x} ${y}`).join('L')}Z`).join('')),
      'evenodd',
    );
  }
  pen.beginPath();
  for (const wire of board.wires) {
    const [from, to] = [cards.get(wire.from), cards.get(wire.to)];
    if (!from || !to || (!overlap(from, view) && !overlap(to, view))) continue;
    const bend = wire.path === 'straight' ? undefined : wirePath(wire.path, from, to).middle;
    pen.moveTo(from.x + from.width / 2, from.y + 19);
    if (bend) pen.lineTo(bend.x, bend.y);
    pen.lineTo(to.x + to.width / 2, to.y + 19);
  }
  Object.assign(pen, {
    strokeStyle: colour('line-strong'),
    lineWidth: Math.max(1.5, 0.7 / zoom),
    font: '600 26px "Inter Variable", sans-serif',
  });
  pen.stroke();
  for (const { id, x, y, width, height, tone, title } of board.cards.filter((card) => overlap(card, view))) {
    const isMarked = /here|chosen/.test(marks.get(id) ?? '');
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
  board: Drawing,
  { x, y, zoom }: Viewport,
  colour: Palette,
  density = devicePixelRatio,
): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d')!;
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

export function usePalette(): () => Palette {
  const theme = useTheme();
  const kept = useRef<[string, Palette]>(undefined);
  return () => (kept.current?.[0] === theme ? kept.current : (kept.current = [theme, paletteOf()]))[1];
}
