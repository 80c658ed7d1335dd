import { type JSX, useState } from 'react';
import { withCompose } from '../forms/commands';
import { useProject } from '../studio/context';
import type { MenuItem } from '../ui/Menu';
import { Empty } from '../ui/parts';
import { AddButtons } from './AddButtons';
import { useBoard, usePositions } from './canvas/board';
import { Canvas } from './canvas/Canvas';

export default function WorldView(): JSX.Element {
  const [project, moved] = [useProject(), usePositions('world')];
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  const request = { view: 'world', moved, collapsed } as const;
  const board = useBoard(request);

  const toggle = (id: string): void =>
    setCollapsed(new Set(collapsed.has(id) ? [...collapsed].filter((other) => other !== id) : [...collapsed, id]));

  const menuFor = (id: string): MenuItem[] => {
    const { cards = [], frames = [] } = board?.drawing ?? {};
    const holds = [...frames, ...cards, ...cards.flatMap(({ rows }) => rows)].find((item) => item.id === id)?.holds;
    if (holds === 'rooms') return [{ label: collapsed.has(id) ? 'Expand' : 'Collapse', run: () => toggle(id) }];
    if (holds !== 'things') return [];
    const holder = board?.lineOf(id);
    return (['thing', 'person'] as const).map((kind) => ({
      label: `Add a ${kind} here`,
      run: () => withCompose(project, ({ askEntity }) => askEntity(project, { kind, holder })),
    }));
  };
  return (
    <Canvas
      request={request}
      board={board}
      edits="world"
      toolbar={<AddButtons names={['room', 'thing', 'person', 'region']} />}
      empty={
        <Empty title="No rooms yet" action={<AddButtons names={['room']} />}>
          The map of your story goes here.
        </Empty>
      }
      onPress={({ id }) => toggle(id.replace(/#expand$/, ''))}
      menuFor={menuFor}
    />
  );
}
