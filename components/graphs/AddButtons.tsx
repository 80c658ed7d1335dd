import type { JSX } from 'react';
import type { Addition } from '../forms/addition-names';
import { capitalize } from '../../engine/compiler/text/names';
import { add } from '../forms/add.commands';
import { Button } from '../ui/parts';

export function AddButtons({ names }: { readonly names: readonly Addition[] }): JSX.Element {
  return (
    <>
      {names.map((name) => (
        <Button key={name} onClick={() => add(name)}>
          + {capitalize(name)}
        </Button>
      ))}
    </>
  );
}
