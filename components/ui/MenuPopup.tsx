import { DropdownMenu } from 'radix-ui';
import { Fragment, type JSX } from 'react';
import { createPortal } from 'react-dom';

export interface MenuItem {
  readonly label: string;
  readonly hint?: string;
  readonly run: () => unknown;
}

export interface PopupProps {
  /** Groups of items, with a line between. */
  readonly groups: readonly (readonly MenuItem[])[];
  /** The button that opened it, or a point on the screen. */
  readonly at: HTMLElement | { readonly x: number; readonly y: number };
  readonly onClose: () => void;
}

export default function MenuPopup({ groups, at, onClose }: PopupProps): JSX.Element {
  const opener = at instanceof HTMLElement ? at : undefined;
  const { x, y, width, height } = at instanceof HTMLElement ? at.getBoundingClientRect() : new DOMRect(at.x, at.y);
  return (
    <DropdownMenu.Root modal={false} open onOpenChange={onClose}>
      {createPortal(
        <DropdownMenu.Trigger asChild>
          <span aria-hidden style={{ position: 'fixed', left: x, top: y, width, height, pointerEvents: 'none' }} />
        </DropdownMenu.Trigger>,
        document.body,
      )}
      <DropdownMenu.Portal container={document.querySelector('main')}>
        <DropdownMenu.Content
          className="popup menu nokey"
          align="start"
          sideOffset={4}
          aria-labelledby={undefined}
          aria-label={opener?.ariaLabel ?? opener?.textContent ?? 'Actions'}
          onFocus={({ target, currentTarget, relatedTarget }) => {
            // Opened from the keyboard, it starts on its first item.
            if (target === currentTarget && relatedTarget === opener && !opener.matches(':hover'))
              currentTarget.querySelector<HTMLElement>('[role=menuitem]')?.focus();
          }}
          onInteractOutside={(event) => opener?.contains(event.target as Element) && event.preventDefault()}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) opener?.focus();
          }}
        >
          {groups
            .filter(({ length }) => length > 0)
            .map((items, index) => (
              <Fragment key={index}>
                {index > 0 && <DropdownMenu.Separator className="rule-line" />}
                {items.map(({ label, hint, run }) => (
                  <DropdownMenu.Item key={label} className="option" onSelect={() => setTimeout(run)}>
                    <span>{label}</span>
                    {hint && <span className="muted">{hint}</span>}
                  </DropdownMenu.Item>
                ))}
              </Fragment>
            ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
