import { X } from 'lucide-react';
import type { JSX } from 'react';
import { boolean } from 'valibot';
import { useHistory } from '../../src/studio/history';
import { usePlay } from '../../src/studio/play';
import { definePreference, type Preference } from '../../src/studio/preferences';
import { useSelection } from '../../src/studio/selection';
import { IconButton } from '../ui/parts';

export const showsGuide: Preference<boolean> = definePreference('guide', boolean(), true);

/** Three steps to a first edit, each ticked as it is done. */
export function Guide(): JSX.Element | null {
  const steps = [
    [usePlay(({ turns }) => turns.length > 1), 'Play a turn: pick a suggestion on the right.'],
    [useSelection(({ selection }) => selection !== undefined), 'Select the room you are in, on the map.'],
    [useHistory(({ past }) => past.length > 0), 'Change its description, and watch play keep your place.'],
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
