import { type JSX, type ReactNode, useRef } from 'react';
import { useMove } from 'react-aria/useMove';
import type { Preference } from '../../src/studio/preferences';
import type { Workspace } from '../../src/studio/workspace';
import { useStudio } from '../studio/context';

interface Props {
  readonly id: keyof Workspace['panelSize'];
  /** Where it lies in its row or column. Its divider is on the other side. */
  readonly edge: 'left' | 'right' | 'bottom';
  readonly label: string;
  readonly least: number;
  readonly open?: Preference<boolean>;
  readonly children: ReactNode;
}

const KEY_STEP = 24;

/** A panel that remembers its size. Dragged shut, a side panel closes. */
export function Sized({ id, edge, label, least, open, children }: Props): JSX.Element {
  const size = useStudio().workspace.panelSize[id];
  const [pixels, isUpright] = [size.use(), edge !== 'bottom'];
  const panel = useRef<HTMLDivElement>(null);
  const drag = useRef({ from: pixels, wanted: pixels });
  // The window may leave it less room than it asks for.
  const shown = (): number => panel.current?.[isUpright ? 'offsetWidth' : 'offsetHeight'] ?? pixels;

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

  const divider = (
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
  return (
    <>
      {edge !== 'left' && divider}
      <div ref={panel} className="sized" style={{ flexBasis: pixels, [isUpright ? 'minWidth' : 'minHeight']: least }}>
        {children}
      </div>
      {edge === 'left' && divider}
    </>
  );
}
