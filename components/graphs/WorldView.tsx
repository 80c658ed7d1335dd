import { type JSX, useCallback, useState } from 'react';
import { connectRooms, placeThing } from '../../engine/editing/world';
import { mapBoard, OFFSTAGE } from '../../engine/graphs/map';
import { entityByKey } from '../../engine/graphs/world/keys';
import type { Direction } from '../../engine/language/words';
import { useStory } from '../../src/store/document';
import { perform } from '../../src/store/edit';
import { usePositions } from '../../src/store/positions';
import { askEntity } from '../forms/compose';
import { Empty, type MenuItem } from '../ui/parts';
import { AddButtons } from './AddButtons';
import { useBoard } from './boards';
import { Canvas } from './canvas/Canvas';

export default function WorldView(): JSX.Element {
  const [{ model }, moved] = [useStory(), usePositions('world')];
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  const board = useBoard(useCallback((story) => mapBoard(story.model, { moved, collapsed }), [moved, collapsed]));
  const entityOf = (id: string | undefined): ReturnType<typeof entityByKey> =>
    entityByKey(model, id?.split(/[@#]/)[0] ?? '');
  const toggle = (id: string): void =>
    setCollapsed(new Set(collapsed.has(id) ? [...collapsed].filter((other) => other !== id) : [...collapsed, id]));

  const join = (from: string, to: string | undefined, direction: Direction): void => {
    const room = board.nodes.get(from);
    if (!room || entityOf(from)?.kind !== 'room') return;
    if (to === undefined) askEntity({ kind: 'room', from: { room, direction } });
    else if (board.nodes.has(to)) perform(connectRooms, { from: room, to: board.nodes.get(to)!, direction });
  };
  const drop = (id: string, target: string | undefined): boolean => {
    const [thing, entity, over] = [board.nodes.get(id), entityOf(id), entityOf(target)];
    if (!thing || !entity || !target || thing.form !== 'create') return false;
    if (entity.kind === 'room')
      return (
        over?.kind === 'region' &&
        model.draft.entities[entity.region?.entity ?? -1] !== over &&
        perform(placeThing, { thing, holder: board.nodes.get(target) })
      );
    if (entity.kind === 'region') return false;
    // Dropped on a thing that holds nothing, it goes in that thing's room.
    const holder =
      over && over !== entity && over.kind !== 'thing' ? target.split('#')[0]! : (target.split('@')[1] ?? target);
    return perform(placeThing, { thing, holder: holder === OFFSTAGE ? undefined : board.nodes.get(holder) });
  };
  const menuFor = (id: string): MenuItem[] => {
    const [kind, holder] = [entityOf(id)?.kind, board.nodes.get(id)];
    if (kind === 'region') return [{ label: collapsed.has(id) ? 'Expand' : 'Collapse', run: () => toggle(id) }];
    return kind && ['room', 'container', 'supporter'].includes(kind)
      ? (['thing', 'person'] as const).map((what) => ({
          label: `Add a ${what} here`,
          run: () => askEntity({ kind: what, holder }),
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
      onJoin={join}
      onDrop={drop}
      onPress={(id) => (toggle(id.replace(/#expand$/, '')), true)}
      menuFor={menuFor}
    />
  );
}
