import { type ReactNode, useState } from 'react';
import { useReactFlow } from 'reactflow';
import type { Point } from '../../../engine/graphs/world/layout/frames';
import type { NodeRef } from '../../../engine/service/references';
import { commentItems } from '../../comments/on-canvas';
import { useCommands } from '../../studio/commands';
import { useIsReadOnly, useProject } from '../../studio/context';
import { type MenuItem, OpenMenu } from '../../ui/Menu';
import type { CanvasBoard } from './board';
import { type CanvasHandle, choose } from './context';

/** A view's own items for a card, row or wire, or with no id for the background. */
export type MenuFor = (id: string, canvas: CanvasHandle, at: Point) => readonly MenuItem[];

interface Options extends Pick<CanvasBoard, 'lineOf'> {
  readonly menuFor: MenuFor | undefined;
  readonly searchAt: (at: Point) => void;
}

/** Gives the items of the context menu for a line, or for the background. */
function useStandardMenu(): (line: NodeRef | undefined) => MenuItem[] {
  const [{ selection }, commands] = [useProject(), useCommands()];
  return (line) =>
    line
      ? [
          ...commands('Edit').filter(({ id }) => id !== 'undo' && id !== 'redo'),
          { label: 'Show in the source', run: () => selection.reveal(line, 'menu', 'source') },
        ]
      : commands('Edit').filter(({ id }) => id === 'paste');
}

/** Gives the menu while it is open, and what opens it. */
export function useContextMenu(
  canvas: CanvasHandle,
  { lineOf, menuFor, searchAt }: Options,
): [ReactNode, CanvasHandle['now']['menu']] {
  const [flow, isReadOnly, standardMenu] = [useReactFlow(), useIsReadOnly(), useStandardMenu()];
  const [menu, setMenu] = useState<Point & { items: readonly MenuItem[] }>();
  const show: CanvasHandle['now']['menu'] = (id, event) => {
    event.preventDefault();
    const at = { x: event.clientX, y: event.clientY };
    if (!flow.getNode(id)?.selected || canvas.project.selection.getState().multiSelection.length < 2)
      choose(canvas, id);
    const adding =
      id === '' && !isReadOnly ? [{ label: 'Add…', hint: 'Tab', run: () => setTimeout(() => searchAt(at)) }] : [];
    const items = [
      ...adding,
      ...(menuFor?.(id, canvas, at) ?? []),
      ...standardMenu(lineOf(id)),
      ...commentItems(canvas, id),
    ];
    setMenu({ ...at, items });
  };
  const shown = menu && (
    <OpenMenu key={`${menu.x} ${menu.y}`} groups={[menu.items]} at={menu} onClose={() => setMenu(undefined)} />
  );
  return [shown, show];
}
