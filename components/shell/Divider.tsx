import { type JSX, useRef } from 'react';
import { useMove } from 'react-aria/useMove';
import type { Preference } from '../../src/studio/preferences';

export interface DividerProps {
  /** Where its panel lies in its row or column. The divider is on the other side. */
  readonly edge: 'left' | 'right' | 'bottom';
  readonly label: string;
  readonly least: number;
  readonly open?: Preference<boolean>;
  readonly size: Preference<number>;
  /** The panel's size on screen. The window may leave it less room than it asks for. */
  readonly shown: () => number;
}

const KEY_STEP = 24;

/** Resizes a panel. Dragged shut, a side panel closes. */
export default function Divider({ edge, label, least, open, size, shown }: DividerProps): JSX.Element {
  const [pixels, isUpright] = [size.use(), edge !== 'bottom'];
  const drag = useRef({ from: pixels, wanted: pixels });

  const { moveProps } = useMove({
    onMoveStart: () => (drag.current = { from: pixels, wanted: shown() }),
    onMove({ deltaX, deltaY, pointerType }) {
      const outward = { left: deltaX, right: -deltaX, bottom: -deltaY }[edge];
      const wanted = (drag.current.wanted += outward * (pointerType === 'keyboard' ? KEY_STEP : 1));
      if (!open || wanted > least / 2) return size.set(Math.round(Math.max(least, wanted)));
      size.set(drag.current.from);
      open.set(false);
    },
  });

  return (
    <div
      {...moveProps}
      className="divider nokey"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isUpright ? 'vertical' : 'horizontal'}
      aria-valuenow={pixels}
      aria-valuemin={least}
      aria-valuemax={Math.max(pixels, isUpright ? innerWidth : innerHeight)}
    />
  );
}
