import { createStore, type StoreApi } from 'zustand';
import type { Model, StorySymbol } from '../../engine/compiler/analysis/model';
import { type Node, nodeAt } from '../../engine/compiler/syntax/tree';
import { covers, type Position, type Span, startOf } from '../../engine/compiler/text/span';
import type { ProjectDocument, Reference } from './document/document';

export type Target = Node | StorySymbol | Span | Position;

export interface Selection {
  readonly reference: Reference;
  /** Where that is in the text as it is now. */
  readonly position: Position;
  /** Who selected it (`source`, `outline`, a view's id), so that they need not follow their own selection. */
  readonly by: string;
  /** New for each act of selecting, and the same through edits. Scroll or pan when it changes. */
  readonly serial: number;
  /** Set by `reveal`: the frame turns to a view that can show it, or to the one named. */
  readonly reveal?: { readonly view?: string };
}

export interface SelectionState {
  readonly selection: Selection | undefined;
}

export interface SelectionStore extends StoreApi<SelectionState> {
  select(target: Target, by: string): void;
  /** Selects, and turns to a view that can show it. `view` may be a view's id, or `source`. */
  reveal(target: Target, by: string, view?: string): void;
  clear(): void;
  /** The canvas in front says here which nodes its box or Shift has selected. */
  multiSelection: readonly Node[];
}

function positionOf(target: Target): Position {
  if ('offset' in target) return target;
  if ('head' in target) return startOf(target.head);
  return startOf('span' in target ? target.span : target);
}

export function createSelection(document: ProjectDocument): SelectionStore {
  const store = createStore<SelectionState>(() => ({ selection: undefined }));
  let serial = 0;

  function choose(target: Target, by: string, reveal?: Selection['reveal']): void {
    const position = positionOf(target);
    const reference = document.referTo(position);
    store.setState({ selection: reference && { reference, position, by, serial: ++serial, reveal } });
  }

  document.subscribe(({ sources }, previous) => {
    const { selection } = store.getState();
    if (!selection || sources === previous.sources) return;
    const position = document.resolve(selection.reference);
    store.setState({ selection: position && { ...selection, position } });
  });

  return {
    ...store,
    select: (target, by) => choose(target, by),
    reveal: (target, by, view) => choose(target, by, { view }),
    clear: () => store.setState({ selection: undefined }),
    multiSelection: [],
  };
}

/** The innermost node at a position. Use `closest` for the one that you draw. */
export function nodeAtPosition(model: Model, position: Position | undefined): Node | undefined {
  const tree = position && model.trees.get(position.file);
  return tree && nodeAt(tree.nodes, position);
}

/** The symbol that the node at a position declares, or else the nearest one declared around it. */
export function symbolAround(model: Model, position: Position | undefined): StorySymbol | undefined {
  for (let at = nodeAtPosition(model, position); position && at; at = at.parent) {
    const symbols = model.declared.get(at);
    if (symbols?.length) return symbols.find(({ span }) => covers(span, position)) ?? symbols[0];
  }
  return undefined;
}
