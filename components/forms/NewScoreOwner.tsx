import type { JSX } from 'react';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { TextField } from '../ui/TextField';
import type { Composition } from './composition';

interface Props {
  /** The block that the selection suggests. */
  readonly parent: Composition['parent'];
  readonly chosen: string | undefined;
  readonly onChoose: (name: string) => void;
}

/** Whose a new score will be. */
export function NewScoreOwner({ parent, chosen, onChoose }: Props): JSX.Element {
  const { story } = useProject();
  const suggested = useQuery('scoreOwnerIn', { parent });
  return (
    <TextField
      live
      label="Owner"
      value={chosen ?? (parent && suggested) ?? ''}
      options={async () => (await story.ask('scoreOwners', undefined))?.map(({ name }) => ({ value: name }))}
      onCommit={onChoose}
    />
  );
}
