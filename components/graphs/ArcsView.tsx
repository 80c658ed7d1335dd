import type { JSX } from 'react';
import { Empty } from '../ui/parts';
import { AddButton, AddButtons } from './canvas/AddButtons';
import { useBoard } from './canvas/board';
import { Canvas } from './canvas/Canvas';

const REQUEST = { view: 'arcs' } as const;

export default function ArcsView(): JSX.Element {
  const board = useBoard(REQUEST);
  return (
    <Canvas
      request={REQUEST}
      board={board}
      toolbar={<AddButtons names={['arc', 'chapter', 'step']} />}
      empty={
        <Empty title="No arc yet" action={<AddButton isFirst name="arc" />}>
          An arc is chapters of goals. Each step ticks when the world comes to meet it, for one player or a party.
        </Empty>
      }
    />
  );
}
