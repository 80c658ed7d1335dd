import { type JSX, useState } from 'react';
import type { Remedy } from '../../engine/causes/reach/logic';
import type { NodeRef } from '../../engine/service/references';
import { mayEdit } from '../../src/studio/read-only';
import { FormDialog } from '../shell/FormDialog';
import { useProject } from '../studio/context';
import { Button } from '../ui/parts';
import { TextField } from '../ui/TextField';

function PlaceDialog({ thing }: { readonly thing: NodeRef }): JSX.Element {
  const { story } = useProject();
  const [holder, setHolder] = useState('');
  return (
    <FormDialog
      title="Put it in a room"
      verb="Put it there"
      onSubmit={() =>
        holder.trim() === '' ? { refused: 'Choose a room.' } : story.attempt({ gesture: 'placeThing', thing, holder })
      }
    >
      <TextField
        label="Room"
        value={holder}
        options={() => story.ask('entityOptions', { kinds: ['room'], except: thing })}
        onCommit={setHolder}
        live
      />
    </FormDialog>
  );
}

/** Mends the link that nothing supplies. */
export function RemedyButton({
  remedy,
  revision,
}: {
  readonly remedy: Remedy;
  readonly revision: number;
}): JSX.Element {
  const project = useProject();
  const { story, dialogs } = project;
  async function mend(): Promise<void> {
    const entity = await story.ask('nodeOfSite', { site: remedy.entity, revision });
    if (!entity || !mayEdit(project)) return;
    if (remedy.kind === 'place') dialogs.open(<PlaceDialog thing={entity} />);
    else await story.perform({ gesture: 'addTerm', entity, term: remedy.trait });
  }
  return (
    <Button look="small" onClick={() => void mend()}>
      {remedy.kind === 'place' ? 'Put it in a room…' : `Make it ${remedy.trait}`}
    </Button>
  );
}
