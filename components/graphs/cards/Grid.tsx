import {
  type CSSProperties,
  type JSX,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  useRef,
  useState,
} from 'react';
import type { Cell } from '../../../engine/compiler/program/transport';
import type { Afloat, Grid as Cells, GridMark } from '../../../engine/graphs/board';
import { COMPASS } from '../../../engine/language/transport-words';
import { choose, useCanvas } from '../canvas/context';
import { withEditor } from '../editing/lazy';
import './grid.css';

const STEPS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

const isSame = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

function describe({ name, x, y, heading }: Afloat): string {
  const way = heading === undefined ? '' : `, heading ${COMPASS[heading / 45] ?? `${heading} degrees`}`;
  return `In play: ${name} at ${Math.round(x)}, ${Math.round(y)}${way}`;
}

interface Props {
  readonly grid: Cells;
  readonly afloat?: readonly Afloat[];
  readonly card: string;
}

/** An expanse, with north up. What is on it is dragged, or moved with the arrow keys; a click on a free cell adds a landmark. */
export default function Grid({ grid, afloat = [], card }: Props): JSX.Element {
  const { width, height, cell: side, marks } = grid;
  const [canvas, area] = [useCanvas(), useRef<HTMLDivElement>(null)];
  // It is drawn where it is going until the story has it there.
  const [held, setHeld] = useState<Cell & { readonly line: string; readonly from: Cells }>();
  const placeOf = (mark: GridMark): Cell => (held?.line === mark.line && held.from === grid ? held : mark);
  const inside = (x: number, y: number): Cell => ({
    x: Math.max(0, Math.min(width - 1, x)),
    y: Math.max(0, Math.min(height - 1, y)),
  });

  const centreOf = ({ x, y }: Cell): CSSProperties => ({ left: (x + 0.5) * side, top: (height - y - 0.5) * side });

  function cellUnder({ clientX, clientY }: MouseEvent): Cell {
    const { left, bottom, width: across, height: down } = area.current?.getBoundingClientRect() ?? new DOMRect();
    return inside(Math.floor(((clientX - left) / across) * width), Math.floor(((bottom - clientY) / down) * height));
  }

  function move({ line }: GridMark, cell: Cell, opener: HTMLElement): void {
    const isTaken = marks.some((other) => other.isLandmark && other.line !== line && isSame(other, cell));
    setHeld(isTaken ? undefined : { ...cell, line, from: grid });
    const prompt = { control: 'moveTo', cell, node: canvas.now.board.lineOf(line) } as const;
    void withEditor(canvas.project, ({ press }) => press(canvas, prompt, opener));
  }

  function onRelease(event: PointerEvent<HTMLElement>, mark: GridMark): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const isDragged = held?.line === mark.line && held.from === grid;
    if (isDragged && !isSame(held, mark)) return move(mark, held, event.currentTarget);
    setHeld(undefined);
    choose(canvas, mark.line);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>, mark: GridMark): void {
    const [step, { x, y }] = [STEPS[event.key], placeOf(mark)];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const cell = inside(x + step.x, y + step.y);
    if (!isSame(cell, { x, y })) move(mark, cell, event.currentTarget);
  }

  function onClick(event: MouseEvent): void {
    event.stopPropagation();
    if (event.target instanceof HTMLButtonElement) return;
    const prompt = { control: 'addLandmark', cell: cellUnder(event), node: canvas.now.board.lineOf(card) } as const;
    canvas.store.setState({ search: { prompt, at: { x: event.clientX, y: event.clientY + 12 } } });
  }

  return (
    <div
      ref={area}
      className={`expanse-grid tone-world nodrag nopan${side < 5 ? ' fine' : ''}`}
      role="group"
      aria-label={`${width} by ${height} cells`}
      title="Click a cell to put a landmark there"
      style={{ width: width * side, height: height * side, backgroundSize: `${side}px ${side}px` }}
      onClick={onClick}
    >
      {afloat.map((one) => (
        <span
          key={one.name}
          className={`grid-live${one.isVehicle ? '' : ' loose'}${one.heading === undefined ? '' : ' headed'}`}
          role="img"
          aria-label={describe(one)}
          title={describe(one)}
          style={{ ...centreOf(inside(one.x, one.y)), rotate: `${one.heading ?? 0}deg` }}
        />
      ))}
      {marks.map((mark) => {
        const { x, y } = placeOf(mark);
        return (
          <button
            key={mark.line}
            type="button"
            className={`grid-mark nokey${mark.isLandmark ? ' landmark' : ''}`}
            aria-label={`${mark.name} at ${x}, ${y}`}
            title={`${mark.name} at ${x}, ${y}. Drag it, or use the arrow keys.`}
            style={centreOf(inside(x, y))}
            onPointerDown={(event) => event.button === 0 && event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => {
              const cell = event.currentTarget.hasPointerCapture(event.pointerId) ? cellUnder(event) : undefined;
              // In a fine grid a mark covers several cells, and a click must not move it.
              const hasMoved = held?.line === mark.line || event.movementX !== 0 || event.movementY !== 0;
              if (cell && hasMoved && !isSame(cell, { x, y })) setHeld({ ...cell, line: mark.line, from: grid });
            }}
            onPointerUp={(event) => onRelease(event, mark)}
            onPointerCancel={() => setHeld(undefined)}
            onKeyDown={(event) => onKeyDown(event, mark)}
          >
            {mark.sign}
          </button>
        );
      })}
    </div>
  );
}
