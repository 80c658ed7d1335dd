import type { JSX } from 'react';
import { useStore } from 'zustand';
import { pacingFor } from '../../src/studio/pacing';
import { useProject, useSummary } from '../studio/context';
import { Button } from '../ui/parts';

/** How far the simulation has got, or why what is shown is not of the story as it is. */
export function Progress(): JSX.Element | null {
  const pacing = pacingFor(useProject());
  const [{ done, settings, result, problem }, revision] = [
    useStore(pacing),
    useSummary(({ validRevision }) => validRevision),
  ];
  if (done !== undefined)
    return (
      <span className="row">
        <progress aria-label="Simulated runs" value={done} max={settings.runs} />
        <Button look="small" onClick={pacing.stop}>
          Stop
        </Button>
      </span>
    );
  if (revision === undefined || (result?.revision === revision && result.settings === settings)) return null;
  return (
    <span className="row">
      <span className={problem ? 'problem' : 'muted'} role="status">
        {problem ?? (result ? 'Out of date.' : 'Stopped.')}
      </span>
      <Button look="small" onClick={pacing.start}>
        Simulate
      </Button>
    </span>
  );
}
