import type { JSX } from 'react';
import { capitalize } from '../../engine/text/names';
import { ADDITIONS } from '../forms/add.commands';
import { Button } from '../ui/parts';

export function AddButtons({ names }: { readonly names: readonly (keyof typeof ADDITIONS)[] }): JSX.Element {
  return (
    <>
      {names.map((name) => (
        <Button key={name} onClick={ADDITIONS[name]}>
          + {capitalize(name)}
        </Button>
      ))}
    </>
  );
}
