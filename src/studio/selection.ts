import { createStore, type StoreApi } from 'zustand';
import { type Position, startOf } from '../../engine/compiler/text/span';
import type { NodeRef, TextRef } from '../../engine/service/references';
import type { Anchor, ProjectDocument } from './document/document';
import type { Revisions } from './story/revisions';

/** A position is in the text as it is now. */
export type Target = TextRef | Position;

export interface Selection {
  readonly anchor: Anchor;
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
  /** The lines that a box or Shift has selected on the canvas in front. Any other act of selecting empties it. */
  readonly multiSelection: readonly NodeRef[];
  /** The canvas in front has the first say in some commands. Each tells whether it has taken the command on. */
  readonly onCanvas?: { hasWire(): boolean; remove(): boolean; rename(): boolean; chooseFocused(): void };
}

export interface SelectionStore extends StoreApi<SelectionState> {
  select(target: Target, by: string): void;
  /** Selects, and turns to a view that can show it. `view` may be a view's id, or `source`. */
  reveal(target: Target, by: string, view?: string): void;
  clear(): void;
}

const NONE: readonly NodeRef[] = [];

export function createSelection(document: ProjectDocument, revisions: Revisions): SelectionStore {
  const store = createStore<SelectionState>(() => ({ selection: undefined, multiSelection: NONE }));
  let serial = 0;

  function choose(target: Target, by: string, reveal?: Selection['reveal']): void {
    const current = revisions.follow(target);
    const position = current && ('offset' in current ? current : startOf(current));
    const anchor = position && document.anchorAt(position);
    store.setState({ selection: anchor && { anchor, position, by, serial: ++serial, reveal }, multiSelection: NONE });
  }

  document.subscribe(({ sources }, previous) => {
    const { selection } = store.getState();
    if (!selection || sources === previous.sources) return;
    const position = document.resolve(selection.anchor);
    store.setState({ selection: position && { ...selection, position } });
  });

  return {
    ...store,
    select: (target, by) => choose(target, by),
    reveal: (target, by, view) => choose(target, by, { view }),
    clear: () => store.setState({ selection: undefined, multiSelection: NONE }),
  };
}
