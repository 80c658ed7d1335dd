import { type ButtonHTMLAttributes, cloneElement, type JSX, type ReactElement, Suspense, useState } from 'react';
import { lazyComponent } from './lazy';
import type { MenuItem, PopupProps } from './MenuPopup';

export type { MenuItem };

const Popup = lazyComponent(() => import('./MenuPopup'));

/** A menu that is open, as a context menu is. */
export function OpenMenu(props: PopupProps): JSX.Element {
  return (
    <Suspense>
      <Popup {...props} />
    </Suspense>
  );
}

interface Props extends Pick<PopupProps, 'groups'> {
  readonly children: ReactElement<ButtonHTMLAttributes<HTMLButtonElement>>;
}

/** A button that opens a menu. */
export function Menu({ groups, children }: Props): JSX.Element {
  const [opener, setOpener] = useState<HTMLElement>();
  return (
    <>
      {cloneElement(children, {
        'aria-haspopup': 'menu',
        'aria-expanded': opener !== undefined,
        onClick: ({ currentTarget }) => setOpener(opener ? undefined : currentTarget),
        onKeyDown: (event) => {
          if (event.key !== 'ArrowDown') return;
          event.preventDefault();
          setOpener(event.currentTarget);
        },
      })}
      {opener && <OpenMenu groups={groups} at={opener} onClose={() => setOpener(undefined)} />}
    </>
  );
}
