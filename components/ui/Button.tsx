import type { ButtonHTMLAttributes, JSX } from 'react';

// Apart from the rest of the kit, since a published game uses it too.

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Any of `primary`, `danger`, `quiet` and `small`. */
  readonly look?: string;
}

export function Button({ look = '', ...rest }: ButtonProps): JSX.Element {
  return <button type="button" className={`button ${look}`} {...rest} />;
}
