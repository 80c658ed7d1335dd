import { useEffect } from 'react';
import { withEditor } from '../editing/lazy';
import type { CanvasHandle } from './context';

/** Lets Delete and Rename act on wires and fields, which the selection does not name. */
export function useCanvasCommands(canvas: CanvasHandle): void {
  useEffect(() => {
    const { project, store } = canvas;
    const onCanvas = {
      hasWire: () => store.getState().wire !== undefined,
      remove: () => withEditor(project, ({ removeChosen }) => removeChosen(canvas)) === true,
      rename: () =>
        withEditor(project, ({ focusField }) => focusField(canvas, ['Name', 'Title', 'Step title', 'Door'])) === true,
    };
    project.selection.setState({ onCanvas });
    return () => project.selection.setState({ onCanvas: undefined });
  }, [canvas]);
}
