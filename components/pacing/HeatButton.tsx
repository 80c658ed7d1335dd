import './heat.css';
import { Flame } from 'lucide-react';
import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../engine/compiler/text/wording';
import { pacingFor } from '../../src/studio/pacing';
import { useProject } from '../studio/context';
import { IconButton } from '../ui/parts';
import { Progress } from './Progress';

export default function HeatButton(): JSX.Element {
  const pacing = pacingFor(useProject());
  const { showsHeat, result, done } = useStore(pacing);
  useEffect(() => (showsHeat ? pacing.watch() : undefined), [pacing, showsHeat]);
  return (
    <>
      <IconButton
        icon={Flame}
        look="heat-button"
        label="Heat map: where simulated players spend their turns"
        aria-pressed={showsHeat}
        onClick={() => pacing.setState({ showsHeat: !showsHeat })}
      />
      {showsHeat && <Progress />}
      {showsHeat && result && done === undefined && (
        <span className="muted">
          Mean turns of {counted(result.settings.runs, `simulated ${result.settings.player} run`)}
        </span>
      )}
    </>
  );
}
