import { create } from 'zustand';
import type { Model, StorySymbol } from '../../engine/compiler/analysis/model';
import { type Node, nodeAt } from '../../engine/compiler/syntax/tree';
import { mapPosition } from '../../engine/compiler/text/change';
import { covers, type Position, type Span, startOf } from '../../engine/compiler/text/span';
import { onTextChange, toCompiledText, toCurrentText, useDocument } from './document';

/** Nodes, symbols and spans come from the store's compilation. A position is in the text as it is now. */
export type Target = Node | StorySymbol | Span | Position;

export interface Selection {
  /** In the text as it is now. */
  readonly position: Position;
  /** Who selected it (`source`, `outline`, a view's id), so that they need not follow their own selection. */
  readonly by: string;
  /** New for each act of selecting, and the same through edits. Scroll or pan when it changes. */
  readonly serial: number;
  /** Set by `reveal`: the frame turns to a view that can show it, or to the one named. */
  readonly reveal?: { readonly view?: string };
}

export const useSelection = create<{ readonly selection: Selection | undefined }>(() => ({ selection: undefined }));

let serial = 0;

onTextChange(({ change }) => {
  const { selection } = useSelection.getState();
  if (selection)
    useSelection.setState({ selection: { ...selection, position: mapPosition(change, selection.position) } });
});

useDocument.subscribe((state, previous) => {
  if (state.loads !== previous.loads) clearSelection();
});

export function select(target: Target, by: string): void {
  useSelection.setState({ selection: { position: positionOf(target), by, serial: ++serial } });
}

/** Selects, and turns to a view that can show it. `view` may be a view's id, or `source`. */
export function reveal(target: Target, by: string, view?: string): void {
  useSelection.setState({ selection: { position: positionOf(target), by, serial: ++serial, reveal: { view } } });
}

export function clearSelection(): void {
  useSelection.setState({ selection: undefined });
}

export function restoreSelection(selection: Selection | undefined, by: string): void {
  if (selection) select(selection.position, by);
  else clearSelection();
}

/** The innermost node at the selection. Use `closest` for the one that you draw. */
export function selectedNode(): Node | undefined {
  const position = compiledPosition();
  const tree = position && useDocument.getState().compilation.model.trees.get(position.file);
  return tree && nodeAt(tree.nodes, position);
}

/** The symbol that the selected node declares, or else the nearest one declared around it. */
export function selectedSymbol(): StorySymbol | undefined {
  return symbolAround(useDocument.getState().compilation.model, selectedNode(), compiledPosition());
}

export function useSelectedNode(): Node | undefined {
  return useSelected(selectedNode);
}

export function symbolAround(model: Model, node: Node | undefined, position?: Position): StorySymbol | undefined {
  for (let at = node; at; at = at.parent) {
    const symbols = model.declared.get(at);
    if (symbols?.length) return symbols.find(({ span }) => position && covers(span, position)) ?? symbols[0];
  }
  return undefined;
}

function useSelected<T>(read: () => T): T {
  useDocument((state) => state.compilation);
  useSelection(read);
  return read();
}

function compiledPosition(): Position | undefined {
  const { selection } = useSelection.getState();
  return selection && toCompiledText(selection.position);
}

function positionOf(target: Target): Position {
  if ('offset' in target) return target;
  if ('head' in target) return toCurrentText(startOf(target.head));
  return toCurrentText(startOf('span' in target ? target.span : target));
}
