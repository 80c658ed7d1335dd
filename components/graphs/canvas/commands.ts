import { useEffect } from 'react';
import { withEditor } from '../editing/lazy';
import { type CanvasHandle, choose } from './context';
import type { MarksStore } from './marks';

/** Returns the way to select the card or wire that the keyboard has come to since anything was last selected. */
function followFocus(canvas: CanvasHandle, signal: AbortSignal): () => void {
  const { selection } = canvas.project;
  let serialAtFocus: number | undefined;
  let focused: EventTarget | null = null;
  const onFocus = ({ target }: FocusEvent): void => {
    [focused, serialAtFocus] = [target, selection.getState().selection?.serial];
  };
  addEventListener('focusin', onFocus, { signal });
  // A card that is dragged takes the focus too.
  addEventListener('pointerup', () => (focused = null), { capture: true, signal });
  return () => {
    const [item, { selection: now, multiSelection }] = [document.activeElement, selection.getState()];
    if (item !== focused || multiSelection.length > 1 || (now && now.serial !== serialAtFocus)) return;
    const id = item?.matches('.react-flow__node-card, .react-flow__edge') && item.getAttribute('data-id');
    if (id && !item?.querySelector('.chosen')) choose(canvas, id);
  };
}

/** Lets Delete and Rename act on wires, fields and the focus, which the selection does not name. */
export function useCanvasCommands(canvas: CanvasHandle, marks: MarksStore): void {
  useEffect(() => {
    const { project, store } = canvas;
    const listening = new AbortController();
    const onCanvas = {
      chooseFocused: followFocus(canvas, listening.signal),
      hasWire: () => store.getState().wire !== undefined,
      remove: () => withEditor(project, ({ removeChosen }) => removeChosen(canvas, marks.getState().serial)) === true,
      rename: () =>
        withEditor(project, ({ focusField }) => focusField(canvas, ['Name', 'Title', 'Step title', 'Door'])) === true,
    };
    project.selection.setState({ onCanvas });
    return () => {
      listening.abort();
      project.selection.setState({ onCanvas: undefined });
    };
  }, [canvas, marks]);
}
