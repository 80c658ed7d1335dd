import { useEffect } from 'react';
import { withEditor } from '../editing/lazy';
import type { CanvasHandle } from './context';
import type { MarksStore } from './marks';

/** Lets Delete and Rename act on wires and fields, which the selection does not name. */
export function useCanvasCommands(canvas: CanvasHandle, marks: MarksStore): void {
  useEffect(() => {
    const { project, store } = canvas;
    const onCanvas = {
      hasWire: () => store.getState().wire !== undefined,
      remove: () => withEditor(project, ({ removeChosen }) => removeChosen(canvas, marks.getState().serial)) === true,
      rename: () =>
        withEditor(project, ({ focusField }) => focusField(canvas, ['Name', 'Title', 'Step title', 'Door'])) === true,
    };
    project.selection.setState({ onCanvas });
    return () => project.selection.setState({ onCanvas: undefined });
  }, [canvas, marks]);
}
