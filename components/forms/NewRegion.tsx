import { type JSX, useState } from 'react';
import { quote, series } from '../../engine/compiler/text/wording';
import { isRefusal } from '../../engine/editing/gesture';
import type { PlainOutcome } from '../../engine/service/protocol';
import { NameDialog } from '../shell/FormDialog';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { Check } from '../ui/fields';

const MOST_NAMED = 4;

/** A new region takes in the selected rooms, unless the designer says not. */
export default function NewRegion(): JSX.Element {
  const { story, selection, history } = useProject();
  const [lines] = useState(selection.getState().multiSelection);
  const shown = useQuery('selectedRooms', { lines }) ?? [];
  const [takesRooms, setTakesRooms] = useState(true);
  async function add(name: string): Promise<PlainOutcome> {
    const rooms = (takesRooms && (await story.ask('selectedRooms', { lines }))) || [];
    return history.asOneStep(async () => {
      const outcome = await story.attempt({ gesture: 'addEntity', name, kind: 'region' });
      if (isRefusal(outcome)) return outcome;
      for (const { node } of rooms)
        await story.perform({ gesture: 'placeThing', thing: node, holder: name }, { keepSelection: true });
      return outcome;
    });
  }
  const names = series(
    shown.map(({ text }) => quote(text)),
    'and',
    MOST_NAMED,
  );
  return (
    <NameDialog title="New region" verb="Add" onSubmit={add}>
      {shown.length > 0 && <Check label={`Put ${names} in it`} checked={takesRooms} onChange={setTakesRooms} />}
    </NameDialog>
  );
}
