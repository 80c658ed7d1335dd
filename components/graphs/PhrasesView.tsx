import { type JSX, useState } from 'react';
import { Empty } from '../ui/parts';
import { AddButton, AddButtons } from './canvas/AddButtons';
import { useBoard } from './canvas/board';
import { Canvas } from './canvas/Canvas';

export default function PhrasesView(): JSX.Element {
  const [filter, setFilter] = useState('');
  const request = { view: 'phrases', filter } as const;
  const board = useBoard(request);
  const toolbar = (
    <>
      <AddButtons names={['phrase']} />
      <input
        className="input"
        style={{ width: 120 }}
        aria-label="Search phrases"
        placeholder="Search"
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
    </>
  );
  return (
    <Canvas
      request={request}
      board={board}
      toolbar={toolbar}
      empty={
        <Empty
          title={board?.subject ? 'No phrase matches' : 'No phrases yet'}
          action={<AddButton isFirst name="phrase" />}
        >
          A phrase is named text that rules say. Give it variants, and it will not repeat itself.
        </Empty>
      }
    />
  );
}
