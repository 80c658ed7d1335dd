import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { pacingFor } from '../../src/studio/pacing';
import { useProject } from '../studio/context';
import { lazyComponent } from '../ui/lazy';
import { Button, Empty, Tabs } from '../ui/parts';
import { AddButton, AddButtons } from './canvas/AddButtons';
import { useBoard } from './canvas/board';
import { Canvas } from './canvas/Canvas';

const PacingView = lazyComponent(() => import('../pacing/PacingView'));
const REQUEST = { view: 'scores' } as const;

function ScoreCards({ tabs }: { readonly tabs: JSX.Element }): JSX.Element {
  const [project, board] = [useProject(), useBoard(REQUEST)];
  const ladder = board?.owner?.node;
  const toolbar = (
    <>
      {tabs}
      <AddButtons names={['score', 'rank']} />
      {ladder && <Button onClick={() => project.selection.reveal(ladder, 'toolbar', 'scores')}>Rewards</Button>}
    </>
  );
  return (
    <Canvas
      request={REQUEST}
      board={board}
      toolbar={toolbar}
      empty={
        <Empty title="No scores yet" action={<AddButton isFirst name="score" />}>
          A score is points that a rule awards once. Ranks give the total a name.
        </Empty>
      }
    />
  );
}

const MODES = [
  ['cards', 'Cards'],
  ['pacing', 'Pacing'],
] as const;

export default function ScoresView(): JSX.Element {
  const project = useProject();
  const pacing = pacingFor(project);
  const showsChart = useStore(pacing, (state) => state.showsChart);
  useEffect(
    () =>
      // A score that is looked up elsewhere is shown on its card.
      project.selection.subscribe(({ selection: now }, { selection: before }) => {
        if (now && now.serial !== before?.serial && ['outline', 'palette'].includes(now.by))
          pacing.setState({ showsChart: false });
      }),
    [project, pacing],
  );
  const tabs = (
    <Tabs
      label="Scores as"
      items={MODES}
      value={showsChart ? 'pacing' : 'cards'}
      onChange={(mode) => pacing.setState({ showsChart: mode === 'pacing' })}
    />
  );
  return showsChart ? <PacingView tabs={tabs} /> : <ScoreCards tabs={tabs} />;
}
