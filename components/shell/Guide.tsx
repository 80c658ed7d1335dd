import { X } from 'lucide-react';
import type { JSX } from 'react';
import { useStore } from 'zustand';
import { useProject, useSelection } from '../studio/context';
import { IconButton } from '../ui/parts';

/** Three steps to a first edit, each ticked as it is done. */
export function Guide(): JSX.Element | null {
  const {
    play,
    history,
    workspace: { showsGuide },
  } = useProject();
  const steps = [
    [useStore(play, ({ branches }) => branches.current > 0), 'Play a turn: pick a suggestion on the right.'],
    [useSelection(({ selection }) => selection !== undefined), 'Select the room you are in, on the map.'],
    [
      useStore(history, ({ undoLabel }) => undoLabel !== undefined),
      'Change its description, and watch play keep your place.',
    ],
  ] as const;
  if (!showsGuide.use()) return null;
  return (
    <section className="guide stack" aria-label="First steps">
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
