import type { JSX } from 'react';
import { capitalize } from '../../engine/compiler/text/names';
import type { Addition } from '../forms/addition-names';
import { add } from '../forms/commands';
import { useProject } from '../studio/context';
import { Button } from '../ui/parts';

export function AddButtons({ names }: { readonly names: readonly Addition[] }): JSX.Element {
  const project = useProject();
  return (
    <>
      {names.map((name) => (
        <Button key={name} onClick={() => add(project, name)}>
          + {capitalize(name)}
        </Button>
      ))}
    </>
  );
}

/** What an empty canvas offers. */
export function AddFirst({ name }: { readonly name: Addition }): JSX.Element {
  const project = useProject();
  return (
    <Button look="primary" onClick={() => add(project, name)}>
      Add a first {name}
    </Button>
  );
}
