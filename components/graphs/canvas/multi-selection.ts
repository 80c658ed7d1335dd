import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import { type Node as FlowNode, useOnSelectionChange } from 'reactflow';
import type { CanvasBoard } from './board';
import type { CanvasHandle } from './context';
import type { BoardNode } from './flow-items';

/** Keeps the cards that a box or Shift has selected the same on the canvas and in the project. */
export function useMultiSelection(
  { project: { selection }, view, store }: CanvasHandle,
  lineOf: CanvasBoard['lineOf'],
  setNodes: Dispatch<SetStateAction<BoardNode[]>>,
): void {
  const [{ nodes }, onChange] = useState<{ readonly nodes: readonly FlowNode[] }>({ nodes: [] });
  useOnSelectionChange({ onChange });
  useEffect(() => {
    if (nodes.length < 2) return;
    selection.setState({ selection: undefined, multiSelection: nodes.flatMap(({ id }) => lineOf(id) ?? []) });
    return () => selection.setState({ multiSelection: [] });
  }, [selection, nodes, lineOf]);

  useEffect(
    () =>
      selection.subscribe(({ selection: now }, previous) => {
        if (!now || now.serial === previous.selection?.serial) return;
        store.setState({ wire: undefined });
        // React Flow has itself selected a card that was clicked.
        if (now.by !== view || previous.multiSelection.length > 0)
          setNodes((items) => items.map((item) => (item.selected ? { ...item, selected: false } : item)));
      }),
    [selection, store, view, setNodes],
  );
}
