import { type JSX, useEffect, useState } from 'react';
import { useStudio } from '../studio/context';
import { takeFiles } from './commands';

/** Takes files that are dropped anywhere on the page, whether or not a project is open. */
export function DropTarget(): JSX.Element | null {
  const studio = useStudio();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          event.stopPropagation();
          setOver(type === 'dragover');
          if (type === 'drop') takeFiles(studio, [...event.dataTransfer.files], 'dropped');
        },
        { signal: listening.signal, capture: true },
      );
    }
    return () => listening.abort();
  }, [studio]);
  return isOver ? (
    <div className="drop-hint">
      Drop a story or zip to open it, sounds, images and playthroughs to add them, or a table to import it
    </div>
  ) : null;
}
