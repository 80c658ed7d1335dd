import { type JSX, type ReactNode, useRef } from 'react';
import type { Workspace } from '../../src/studio/workspace';
import { useStudio } from '../studio/context';
import { lateComponent } from '../ui/lazy';
import type { DividerProps } from './Divider';

const Divider = lateComponent(() => import('./Divider'), <div className="divider" />);

interface Props extends Omit<DividerProps, 'size' | 'shown'> {
  readonly id: keyof Workspace['panelSize'];
  readonly children: ReactNode;
}

/** A panel that remembers its size. */
export function Sized({ id, children, ...props }: Props): JSX.Element {
  const { edge, least } = props;
  const size = useStudio().workspace.panelSize[id];
  const [pixels, isUpright] = [size.use(), edge !== 'bottom'];
  const panel = useRef<HTMLDivElement>(null);
  const shown = (): number => panel.current?.[isUpright ? 'offsetWidth' : 'offsetHeight'] ?? pixels;
  const divider = <Divider {...props} size={size} shown={shown} />;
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
