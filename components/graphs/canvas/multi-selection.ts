import { useEffect, useState } from 'react';
import { type Node as FlowNode, useOnSelectionChange } from 'reactflow';
import { useProject } from '../../studio/context';
import type { CanvasBoard } from './board';

/** Tells the project which lines a box or Shift has selected, for as long as the canvas is there. */
export function useMultiSelection(lineOf: CanvasBoard['lineOf']): void {
  const { selection } = useProject();
  const [{ nodes }, onChange] = useState<{ readonly nodes: readonly FlowNode[] }>({ nodes: [] });
  useOnSelectionChange({ onChange });
  useEffect(() => {
    if (nodes.length === 0) return;
    selection.setState({ multiSelection: nodes.flatMap(({ id }) => lineOf(id) ?? []) });
    return () => selection.setState({ multiSelection: [] });
  }, [selection, nodes, lineOf]);
}
