import { type JSX, useCallback, useState } from 'react';
import { entityOfItem, mapBoard } from '../../engine/graphs/world/board';
import { mapPlan } from '../../engine/graphs/world/map-plan';
import { worldGraph } from '../../engine/graphs/world/world';
import { useStory } from '../../src/studio/document';
import { later } from '../../src/studio/later';
import { usePositions } from '../../src/studio/positions';
import { withCompose } from '../forms/add.commands';
import { type MenuItem } from '../ui/Menu';
import { Empty } from '../ui/parts';
import { AddButtons } from './AddButtons';
import { useBoard } from './boards';
import { Canvas } from './canvas/Canvas';

const GROUNDWORK = [worldGraph, mapPlan];
const withGestures = later(() => import('./world-gestures'));

export default function WorldView(): JSX.Element {
  const [{ model }, moved] = [useStory(), usePositions('world')];
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());

  const board = useBoard(
    useCallback((story) => mapBoard(story.model, { moved, collapsed }), [moved, collapsed]),
    GROUNDWORK,
  );
  const toggle = (id: string): void =>
    setCollapsed(new Set(collapsed.has(id) ? [...collapsed].filter((other) => other !== id) : [...collapsed, id]));

  const menuFor = (id: string): MenuItem[] => {
    const [kind, holder] = [entityOfItem(model, id)?.kind, board.nodes.get(id)];
    if (kind === 'region') return [{ label: collapsed.has(id) ? 'Expand' : 'Collapse', run: () => toggle(id) }];
    return kind && ['room', 'container', 'supporter'].includes(kind)
      ? (['thing', 'person'] as const).map((what) => ({
          label: `Add a ${what} here`,
          run: () => withCompose(({ askEntity }) => askEntity({ kind: what, holder })),
        }))
      : [];
  };
  return (
    <Canvas
      view="world"
      compass
      board={board}
      toolbar={<AddButtons names={['room', 'thing', 'person', 'region']} />}
      empty={
        <Empty title="No rooms yet" action={<AddButtons names={['room']} />}>
          The map of your story goes here.
        </Empty>
      }
      onJoin={(from, to, direction) => withGestures(({ joinRooms }) => joinRooms(board, from, to, direction))}
      onDrop={(id, target) => withGestures(({ dropOnMap }) => dropOnMap(board, id, target)) ?? false}
      onPress={(id) => {
        toggle(id.replace(/#expand$/, ''));
        return true;
      }}
      menuFor={menuFor}
    />
  );
}
