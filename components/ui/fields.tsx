import { type ComponentProps, type Context, createContext, type JSX, type ReactNode, use, useId } from 'react';
import { Button } from './parts';

/** True where lists and boxes stand for parts of a story that cannot be changed. */
export const LockedContext: Context<boolean> = createContext(false);

export function Labelled({
  id,
  label,
  bare,
  problem,
  children,
}: {
  readonly id: string;
  readonly label: string;
  readonly bare?: boolean;
  readonly problem?: string;
  readonly children: ReactNode;
}): JSX.Element {
  return (
    <div className="labelled">
      <label htmlFor={id} className={bare ? 'visually-hidden' : 'label'}>
        {label}
      </label>
      {children}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly onChange: (value: string) => unknown;
  readonly bare?: boolean;
}

export function Select({ label, value, options, onChange, bare }: SelectProps): JSX.Element {
  const id = useId();
  return (
    <Labelled id={id} label={label} bare={bare}>
      <select
        id={id}
        className="input"
        disabled={use(LockedContext)}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      >
        {options.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => unknown;
}): JSX.Element {
  return (
    <label className="check">
      <input
        type="checkbox"
        disabled={use(LockedContext)}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}

/** A worded button that changes the story, and so is not there where fields are locked. */
export function EditButton({ look = 'small', ...rest }: ComponentProps<typeof Button>): JSX.Element | null {
  return use(LockedContext) ? null : <Button look={look} {...rest} />;
}
