import type { JSX } from 'react';
import { useProject } from '../studio/context';
import { Button, Empty } from '../ui/parts';
import { AddButton, AddButtons } from './canvas/AddButtons';
import { useBoard } from './canvas/board';
import { Canvas } from './canvas/Canvas';

const REQUEST = { view: 'scores' } as const;

export default function ScoresView(): JSX.Element {
  const [project, board] = [useProject(), useBoard(REQUEST)];
  const ladder = board?.owner?.node;
  const toolbar = (
    <>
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
