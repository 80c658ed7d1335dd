import type { JSX } from 'react';
import { withCompose } from '../forms/commands';
import { useProject } from '../studio/context';
import { Empty } from '../ui/parts';
import { AddButtons, AddFirst } from './AddButtons';
import { useBoard } from './canvas/board';
import { Canvas } from './canvas/Canvas';

const REQUEST = { view: 'arcs' } as const;

export default function ArcsView(): JSX.Element {
  const [project, board] = [useProject(), useBoard(REQUEST)];
  return (
    <Canvas
      request={REQUEST}
      board={board}
      edits="arcs"
      toolbar={<AddButtons names={['arc', 'chapter', 'step']} />}
      onPress={({ id }) =>
        withCompose(project, ({ compose }) => compose(project, { parent: board?.lineOf(id), forms: ['step'] }))
      }
      empty={
        <Empty title="No arc yet" action={<AddFirst name="arc" />}>
          An arc is chapters of goals. Each step ticks when the world comes to meet it, for one player or a party.
        </Empty>
      }
    />
  );
}
