import type { LucideIcon } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import type { Tone } from '../../engine/graphs/board';
import { Button, type ButtonProps } from './Button';

export { Button };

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

/** An author's text with its markers picked out. */
export function Marked({ text }: { readonly text: string }): ReactNode[] {
  return text.split(/(\{[^{}]*\})/).map((part, at) =>
    at % 2 ? (
      <span key={at} className="marker tone-phrase">
        <span>{'{'}</span>
        {part.slice(1, -1)}
        <span>{'}'}</span>
      </span>
    ) : (
      part
    ),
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
