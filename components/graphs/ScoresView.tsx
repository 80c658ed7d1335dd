import type { JSX } from 'react';
import { add } from '../forms/commands';
import { useProject } from '../studio/context';
import { Button, Empty } from '../ui/parts';
import { AddButtons, AddFirst } from './AddButtons';
import { useBoard } from './canvas/board';
import { Canvas } from './canvas/Canvas';

const REQUEST = { view: 'scores' } as const;

export default function ScoresView(): JSX.Element {
  const [project, board] = [useProject(), useBoard(REQUEST)];
  const ladder = board?.owner?.node;
  const toolbar = (
    <>
      <AddButtons names={['score', 'rank']} />
      {ladder && <Button onClick={() => project.selection.select(ladder, 'toolbar')}>Announcing and rewards</Button>}
    </>
  );
  return (
    <Canvas
      request={REQUEST}
      board={board}
      edits="scores"
      toolbar={toolbar}
      onPress={() => add(project, 'rank')}
      empty={
        <Empty title="No scores yet" action={<AddFirst name="score" />}>
          A score is points that a rule awards once. Ranks give the total a name.
        </Empty>
      }
    />
  );
}
