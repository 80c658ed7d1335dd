import { type JSX, useEffect, useMemo, useRef } from 'react';
import { useViewport, useViewportStore, type Viewport } from 'reactflow';
import type { Board, Tone } from '../../../engine/graphs/board';
import { wirePath } from '../../../engine/graphs/wires';
import { boundsOf, type Box, grown, overlap } from '../../../engine/graphs/world/layout/frames';
import { useTheme } from '../../../src/store/appearance';
import { download } from '../../../src/store/projects/files';
import { fitting } from './camera';
import { useMarks } from './context';

/** Boards drawn on a plain canvas: for a far zoom, the minimap of a large one, and pictures. */

type Palette = (token: string, tone?: Tone) => string;

function paletteOf(): Palette {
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

function draw(pen: CanvasRenderingContext2D, board: Board, view: Box, zoom: number, colour: Palette): void {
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

function paint(
  canvas: HTMLCanvasElement,
  board: Board,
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

function usePalette(): () => Palette {
  const theme = useTheme();
  const kept = useRef<[string, Palette]>(undefined);
  return () => (kept.current?.[0] === theme ? kept.current : (kept.current = [theme, paletteOf()]))[1];
}

export function Sketch({ board }: { readonly board: Board }): JSX.Element {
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

const [MAP_WIDTH, MAP_HEIGHT] = [132, 88];

/** The whole board, with the part in view outlined. A click or a drag goes there. */
export function Minimap({
  board,
  onGo,
}: {
  readonly board: Board;

  readonly onGo: (x: number, y: number) => void;
}): JSX.Element {
  const [canvas, { x, y, zoom }, palette, theme] = [
    useRef<HTMLCanvasElement>(null),
    useViewport(),
    usePalette(),
    useTheme(),
  ];
  const whole = useMemo(() => fitting(grown(boundsOf(board.cards), 60), MAP_WIDTH, MAP_HEIGHT, 0.12), [board]);
  // oxlint-disable-next-line react/exhaustive-deps -- The rest follows from the board and the theme.
  useEffect(() => void paint(canvas.current!, board, whole, palette(), 2), [board, theme]);
  const [width, height] = [useViewportStore((state) => state.width), useViewportStore((state) => state.height)];
  const go = ({ buttons, nativeEvent: { offsetX, offsetY } }: React.PointerEvent): void =>
    void (buttons === 1 && onGo((offsetX - whole.x) / whole.zoom, (offsetY - whole.y) / whole.zoom));
  return (
    <div className="minimap nopan" aria-hidden style={{ width: MAP_WIDTH, height: MAP_HEIGHT }}>
      <canvas ref={canvas} width={MAP_WIDTH * 2} height={MAP_HEIGHT * 2} onPointerDown={go} onPointerMove={go} />
      <span
        style={{
          transform: `translate(${whole.x - (x / zoom) * whole.zoom}px, ${whole.y - (y / zoom) * whole.zoom}px)`,
          width: (width / zoom) * whole.zoom,
          height: (height / zoom) * whole.zoom,
        }}
      />
    </div>
  );
}

const LARGEST_PICTURE = 6000;

/** `viewport` is React Flow's own element with every card in it. Without it the board is sketched. */
export async function savePicture(name: string, board: Board, viewport?: HTMLElement): Promise<void> {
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
