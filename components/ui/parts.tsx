import type { LucideIcon } from 'lucide-react';
import { Dialog as Modal, DropdownMenu } from 'radix-ui';
import { type ButtonHTMLAttributes, Fragment, type JSX, type ReactNode, useState } from 'react';
import type { Tone } from '../../engine/graphs/board';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Any of `primary`, `danger`, `quiet` and `small`. */
  readonly look?: string;
}

export function Button({ look = '', ...rest }: ButtonProps): JSX.Element {
  return <button type="button" className={`button ${look}`} {...rest} />;
}

export function IconButton({
  icon: Icon,
  label,
  look = 'quiet small',
  ...rest
}: ButtonProps & { readonly icon: LucideIcon; readonly label: string }): JSX.Element {
  return (
    <Button look={`icon ${look}`} aria-label={label} title={label} {...rest}>
      <Icon size={look.includes('small') ? 14 : 16} aria-hidden />
    </Button>
  );
}

export function Chip({ tone, children }: { readonly tone: Tone; readonly children: ReactNode }): JSX.Element {
  return (
    <span className={`chip tone-${tone}`}>
      <span className="truncate">{children}</span>
    </span>
  );
}

export function Section({
  title,
  action,
  children,
}: {
  readonly title: string;
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}): JSX.Element {
  return (
    <div className="section" role="group" aria-label={title}>
      <div className="section-head">
        <h3 className="eyebrow">{title}</h3>
        {action}
      </div>
      {children}
    </div>
  );
}

export function Empty({
  title,
  children,
  action,
}: {
  readonly title: string;
  readonly children: ReactNode;
  readonly action?: ReactNode;
}): JSX.Element {
  return (
    <div className="empty">
      <strong>{title}</strong>
      <p>{children}</p>
      {action}
    </div>
  );
}

interface TabsProps<T> {
  readonly label: string;
  readonly items: readonly (readonly [T, ReactNode])[];
  readonly value: T | undefined;
  readonly onChange: (value: T) => void;
}

export function Tabs<T extends string | number>({ label, items, value, onChange }: TabsProps<T>): JSX.Element {
  return (
    <div className="tabs" role="group" aria-label={label}>
      {items.map(([id, text]) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => onChange(id)}>
          {text}
        </button>
      ))}
    </div>
  );
}

interface DialogProps {
  readonly title: string;
  readonly about?: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Dialog({ title, about, wide, onClose, children }: DialogProps): JSX.Element {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Modal.Root open onOpenChange={onClose}>
      <Modal.Portal>
        <Modal.Overlay className="scrim" />
        <Modal.Content
          className={`dialog nokey${wide ? ' wide' : ''}`}
          {...(about ? {} : { 'aria-describedby': undefined })}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) opener?.focus();
          }}
        >
          <Modal.Title>{title}</Modal.Title>
          {about && <Modal.Description className="muted">{about}</Modal.Description>}
          {children}
        </Modal.Content>
      </Modal.Portal>
    </Modal.Root>
  );
}

export interface MenuItem {
  readonly label: string;
  readonly hint?: string;
  readonly run: () => unknown;
}

interface MenuProps {
  /** Groups of items, with a line between. */
  readonly groups: readonly (readonly MenuItem[])[];
  readonly children: ReactNode;
  /** For a menu that is open from the start, as a context menu is. */
  readonly onClose?: () => void;
}

export function Menu({ groups, children, onClose }: MenuProps): JSX.Element {
  return (
    <DropdownMenu.Root
      modal={false}
      defaultOpen={onClose !== undefined}
      onOpenChange={(isOpen) => isOpen || onClose?.()}
    >
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="popup menu nokey" align="start" sideOffset={4}>
          {groups
            .filter(({ length }) => length > 0)
            .map((items, at) => (
              <Fragment key={at}>
                {at > 0 && <DropdownMenu.Separator className="rule-line" />}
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
