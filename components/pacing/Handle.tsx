import { type JSX, type ReactNode, useRef, useState } from 'react';
import { useMove } from 'react-aria/useMove';
import type { Axes } from './axes';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  /** From a value to its pixel. */
  readonly scale: Axes['x'];
  readonly isUpright?: boolean;
  /** It shows the new value until this has settled. */
  readonly onChange: (value: number) => Promise<unknown>;
  readonly children: (value: number, isMoving: boolean) => ReactNode;
}

/** A whole number on a chart, which is dragged or moved with the arrow keys. */
export function Handle({ label, value, least, most, scale, isUpright, onChange, children }: Props): JSX.Element {
  const [moved, setMoved] = useState<number>();
  const now = useRef({ exact: value, pending: 0, queue: Promise.resolve() as Promise<unknown> });
  const held = (exact: number): number => Math.max(least, Math.min(most, Math.round(exact)));
  const { moveProps } = useMove({
    onMoveStart: () => (now.current.exact = moved ?? value),
    onMove({ deltaX, deltaY, pointerType, shiftKey }) {
      const byKey = (deltaX - deltaY) * (shiftKey ? 5 : 1);
      const { exact } = now.current;
      now.current.exact =
        pointerType === 'keyboard' ? exact + byKey : scale.invert(scale(exact) + (isUpright ? deltaY : deltaX));
      setMoved(held(now.current.exact));
    },
    onMoveEnd() {
      const own = now.current;
      const wanted = held(own.exact);
      own.pending++;
      own.queue = own.queue.then(() => onChange(wanted)).finally(() => --own.pending > 0 || setMoved(undefined));
    },
  });
  const shown = moved ?? value;
  return (
    <g
      className={`handle ${isUpright ? 'upright' : 'level'}`}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isUpright ? 'vertical' : 'horizontal'}
      aria-valuenow={shown}
      aria-valuemin={least}
      aria-valuemax={most}
      {...moveProps}
    >
      {children(shown, moved !== undefined)}
    </g>
  );
}
