import { X } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useProject, useSelection } from '../studio/context';
import { useQuery } from '../studio/query';
import { IconButton } from '../ui/parts';

/** Tells when the player's room is selected, and when its description is changed while it is. */
function RoomWatch({ onSelected, onDescribed }: Record<'onSelected' | 'onDescribed', (isDone: true) => void>): null {
  const { name, description } = useQuery('roomBeingPlayed', undefined) ?? {};
  const [first, setFirst] = useState({ name, description });
  if (name !== first.name) setFirst({ name, description });
  useEffect(() => {
    if (name !== undefined) onSelected(true);
    if (name === first.name && description !== first.description) onDescribed(true);
  }, [name, description, first, onSelected, onDescribed]);
  return null;
}

export function Guide(): JSX.Element | null {
  return useProject().workspace.showsGuide.use() ? <Steps /> : null;
}

/** Three steps to a first edit, each ticked once it is done. */
function Steps(): JSX.Element {
  const {
    play,
    workspace: { showsGuide },
  } = useProject();
  const isSelecting = useSelection(({ selection }) => selection !== undefined);
  const [hasSelected, setHasSelected] = useState(false);
  const [hasDescribed, setHasDescribed] = useState(false);
  const steps = [
    [useStore(play, ({ branches }) => branches.current > 0), 'Play a turn: pick a suggestion on the right.'],
    [hasSelected, 'Select the room you are in, on the map.'],
    [hasDescribed, 'Change its description, and watch play keep your place.'],
  ] as const;
  return (
    <section className="guide stack" aria-label="First steps">
      {isSelecting && !hasDescribed && <RoomWatch onSelected={setHasSelected} onDescribed={setHasDescribed} />}
      <div className="row">
        <strong className="grow">First steps</strong>
        <IconButton icon={X} label="Dismiss the guide" onClick={() => showsGuide.set(false)} />
      </div>
      <ol className="stack">
        {steps.map(([isDone, text]) => (
          <li key={text} className={isDone ? 'muted' : undefined}>
            <span>{isDone ? '✓' : '○'}</span> {text}
          </li>
        ))}
      </ol>
      {steps.every(([isDone]) => isDone) && <p>Now drag from a room’s edge into space to make another.</p>}
    </section>
  );
}
