import { type JSX, type ReactNode } from 'react';
import { Panel } from 'react-resizable-panels';
import { number } from 'valibot';
import { definePreference, type Preference } from '../../src/studio/preferences';

const SIZES = {
  left: definePreference('size.left', number(), 296),
  right: definePreference('size.right', number(), 380),
  bottom: definePreference('size.bottom', number(), 200),
  source: definePreference('size.source', number(), 280),
};

/** A panel that remembers its size. Dragged shut, a side panel closes. */
export function Sized({
  id,
  least,
  open,
  children,
}: {
  readonly id: keyof typeof SIZES;
  readonly least: number;
  readonly open?: Preference<boolean>;
  readonly children: ReactNode;
}): JSX.Element {
  return (
    <Panel
      id={id}
      defaultSize={SIZES[id].get()}
      minSize={least}
      maxSize="70%"
      collapsible={open !== undefined}
      groupResizeBehavior="preserve-pixel-size"
      onResize={({ inPixels }, _, previous) =>
        previous && (inPixels < 1 ? open?.set(false) : SIZES[id].set(Math.round(inPixels)))
      }
    >
      {children}
    </Panel>
  );
}
