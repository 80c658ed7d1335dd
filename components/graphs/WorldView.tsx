import { type JSX, useEffect, useMemo, useState } from 'react';
import type { Point } from '../../engine/graphs/world/layout/frames';
import { useProject, useSelection } from '../studio/context';
import { lateComponent } from '../ui/lazy';
import type { MenuItem } from '../ui/Menu';
import { Empty } from '../ui/parts';
import { AddButton, AddButtons } from './canvas/AddButtons';
import { type CanvasBoard, createBoardReader, useBoard, usePositions } from './canvas/board';
import { Canvas } from './canvas/Canvas';
import type { CanvasHandle } from './canvas/context';

const HeatButton = lateComponent(() => import('../pacing/HeatButton'), null);
const HeatMap = lateComponent(() => import('../pacing/HeatMap'), null);

/** The map, with the card that holds the selection open. With nothing selected, the first screen need not ask for that. */
function useOpenCard(map: CanvasBoard | undefined): CanvasBoard | undefined {
  const [{ story }, isSelecting] = [useProject(), useSelection(({ selection }) => selection !== undefined)];
  const [detail, setDetail] = useState<CanvasBoard>();
  useEffect(() => {
    if (!isSelecting) return setDetail(undefined);
    const read = createBoardReader();
    return story.watch('openMapCard', undefined, { onAnswer: (sent) => setDetail(sent && read(sent)) }).stop;
  }, [story, isSelecting]);
  return useMemo(
    () =>
      map && detail
        ? { ...map, open: detail.drawing.cards[0], lineOf: (id) => detail.lineOf(id) ?? map.lineOf(id) }
        : map,
    [map, detail],
  );
}

export default function WorldView(): JSX.Element {
  const moved = usePositions('world');
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  const request = { view: 'world', moved, collapsed } as const;
  const board = useOpenCard(useBoard(request));
  const toggle = (id: string): void =>
    setCollapsed(new Set(collapsed.has(id) ? [...collapsed].filter((other) => other !== id) : [...collapsed, id]));

  const menuFor = (id: string, { store }: CanvasHandle, at: Point): MenuItem[] => {
    const { cards = [], frames = [] } = board?.drawing ?? {};
    const holds = [...frames, ...cards, ...cards.flatMap(({ rows }) => rows)].find((item) => item.id === id)?.holds;
    if (holds === 'rooms') return [{ label: collapsed.has(id) ? 'Expand' : 'Collapse', run: () => toggle(id) }];
    if (holds !== 'things') return [];
    const node = board?.lineOf(id);
    return (['thing', 'person'] as const).map((kind) => ({
      label: `Add a ${kind} here`,
      // The menu gives the focus back as it closes.
      run: () => setTimeout(() => store.setState({ search: { prompt: { control: 'contents', kind, node }, at } })),
    }));
  };

  return (
    <Canvas
      request={request}
      board={board}
      toolbar={
        <>
          <AddButtons names={['room', 'thing', 'person']} />
          <HeatButton />
        </>
      }
      overlay={(drawing) => <HeatMap drawing={drawing} />}
      empty={
        <Empty title="No rooms yet" action={<AddButton isFirst name="room" />}>
          The map of your story goes here.
        </Empty>
      }
      onPress={({ id }) => toggle(id.replace(/#expand$/, ''))}
      menuFor={menuFor}
    />
  );
}
