import type { JSX, ReactNode } from 'react';
import { Panel } from 'react-resizable-panels';
import type { Preference } from '../../src/studio/preferences';
import type { Workspace } from '../../src/studio/workspace';
import { useStudio } from '../studio/context';

/** A panel that remembers its size. Dragged shut, a side panel closes. */
export function Sized({
  id,
  least,
  open,
  children,
}: {
  readonly id: keyof Workspace['panelSize'];
  readonly least: number;
  readonly open?: Preference<boolean>;
  readonly children: ReactNode;
}): JSX.Element {
  const size = useStudio().workspace.panelSize[id];
  return (
    <Panel
      id={id}
      defaultSize={size.get()}
      minSize={least}
      maxSize="70%"
      collapsible={open !== undefined}
      groupResizeBehavior="preserve-pixel-size"
      onResize={({ inPixels }, _, previous) =>
        previous && (inPixels < 1 ? open?.set(false) : size.set(Math.round(inPixels)))
      }
    >
      {children}
    </Panel>
  );
}
