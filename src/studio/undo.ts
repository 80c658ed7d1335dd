import * as Y from 'yjs';
import { createStore, type StoreApi } from 'zustand';
import type { ProjectDocument, Anchor } from './document/document';
import { includeAbandoned, includeRestored } from './document/restored';
import type { Drafts } from './drafts';
import type { Notice, Notices } from './notices';
import type { Queue } from './queue';
import { READ_ONLY } from './read-only';
import type { SelectionStore } from './selection';

export interface StepOptions {
  readonly label: string;
  /** Changes with the same key that follow each other closely are undone as one. */
  readonly merge?: string;
  /** The one kind of change that a comment link may make. */
  readonly isComment?: boolean;
}

/** The labels of the steps that undo and redo would take. */
export interface UndoState {
  readonly undoLabel: string | undefined;
  readonly redoLabel: string | undefined;
}

/** It takes back only this tab's work, and leaves alone what another has done since. */
export interface UndoHistory extends StoreApi<UndoState> {
  /** Runs a change of the shared types as one transaction, and makes it what undo reverses next. */
  record(options: StepOptions, change: () => void): void;
  /** Makes one step, under the first one's label, of all the changes that are recorded until `work` ends. */
  asOneStep<T>(work: () => Promise<T>): Promise<T>;
  /** Adds to the latest step a change that follows from it. */
  amend(change: () => void): void;
  /** Starts a new step with the next change, as when the caret has moved. */
  endMerging(): void;
  /** Both wait their turn behind any gesture that is being worked out. */
  undo(): Promise<void>;
  redo(): Promise<void>;
  /** Tells of the step just made, with a button that takes back that step and no other. It goes with the next. */
  toast(message: string, tone?: Notice['tone']): void;
  /** How many changes have been recorded. It tells this tab's edits from undo and from another tab's. */
  recorded(): number;
}

interface Step {
  readonly label: string;
  /** What was selected before. */
  readonly selected: Anchor | undefined;
  readonly isComment: boolean;
  toast?: string;
}

interface Parts {
  readonly document: ProjectDocument;
  readonly selection: SelectionStore;
  readonly drafts: Drafts;
  readonly queue: Queue;
  readonly notices: Notices;
  readonly isReadOnly?: () => boolean;
}

const MOST_STEPS = 1000;
const MERGE_PAUSE_MS = 1500;
const MOST_MERGED = 200;

/** Yjs goes on to earlier steps until one changes something, so those are hidden from it. */
function reverseOnly(manager: Y.UndoManager, by: 'undo' | 'redo'): object | null {
  const stack = manager[`${by}Stack`];
  const earlier = stack.splice(0, stack.length - 1);
  try {
    return manager[by]();
  } finally {
    stack.unshift(...earlier);
  }
}

export function createUndoHistory({ document, selection, drafts, queue, notices, isReadOnly }: Parts): UndoHistory {
  const origin = Symbol('this tab');
  const manager = new Y.UndoManager(document.doc, {
    trackedOrigins: new Set([origin]),
    captureTimeout: Infinity,
    // Otherwise a change of nothing would be a step, and would empty redo.
    captureTransaction: ({ changedParentTypes }) => changedParentTypes.size > 0,
    // A file that this tab added stays if another has typed in it. Its own words are taken out first.
    deleteFilter: ({ content }) =>
      !(content instanceof Y.ContentType && content.type instanceof Y.Text && content.type.length > 0),
  });
  const store = createStore<UndoState>(() => ({ undoLabel: undefined, redoLabel: undefined }));
  const steps = new WeakMap<object, Step>();
  let label = '';
  let isCommenting = false;
  let selected: Anchor | undefined;
  let run: { readonly merge: string; readonly at: number; readonly count: number } | undefined;
  let recorded = 0;
  /** While several changes make one step: whether the first has been made. */
  let joining: { hasBegun: boolean } | undefined;

  const stepOf = (item: object | null | undefined): Step | undefined => (item ? steps.get(item) : undefined);
  const showLabels = (): void =>
    store.setState({
      undoLabel: stepOf(manager.undoStack.at(-1))?.label,
      redoLabel: stepOf(manager.redoStack.at(-1))?.label,
    });

  manager.on('stack-item-added', ({ stackItem }) => {
    const earlier = stepOf(manager.undoStack.at(-2));
    if (earlier?.toast && !manager.undoing) notices.dismiss(earlier.toast);
    steps.set(stackItem, {
      label,
      isComment: isCommenting,
      ...stepOf(manager.currStackItem),
      selected,
      toast: undefined,
    });
    manager.undoStack.splice(0, manager.undoStack.length - MOST_STEPS);
    showLabels();
  });

  function beginStep(name: string): void {
    manager.stopCapturing();
    label = name;
    selected = selection.getState().selection?.anchor;
    run = undefined;
  }

  function reverse(by: 'undo' | 'redo'): void {
    beginStep(label);
    const stack = manager[`${by}Stack`];
    const next = stack.at(-1);
    if (!next) return;
    if (isReadOnly?.() && !stepOf(next)?.isComment) return notices.toast(READ_ONLY);
    includeRestored(document.doc, [next]);
    includeAbandoned(document.doc, next);
    const step = stepOf(reverseOnly(manager, by));
    showLabels();
    if (!step) return notices.toast(`There was nothing left of “${stepOf(next)?.label}” to ${by}.`);
    if (step.toast) notices.dismiss(step.toast);
    const position = step.selected && document.resolve(step.selected);
    if (position) selection.select(position, by);
    else selection.clear();
  }

  /** Typing that was still in a field when the button was pressed has become a later step, and stays. */
  function undoStep(item: Y.UndoManager['undoStack'][number]): Promise<void> {
    void drafts.flush();
    return queue.add(() => {
      const at = manager.undoStack.indexOf(item);
      if (at < 0) return;
      manager.undoStack.push(...manager.undoStack.splice(at, 1));
      reverse('undo');
    });
  }

  function reverseInTurn(by: 'undo' | 'redo'): Promise<void> {
    void drafts.flush();
    return queue.add(() => reverse(by));
  }

  return {
    ...store,
    record({ label: name, merge, isComment = false }, change) {
      isCommenting = isComment;
      if (isReadOnly?.() && !isComment) return notices.toast(READ_ONLY);
      const at = Date.now();
      const follows =
        run !== undefined && run.merge === merge && at - run.at < MERGE_PAUSE_MS && run.count < MOST_MERGED;
      if (!follows && !joining?.hasBegun) beginStep(name);
      if (joining) joining.hasBegun = true;
      if (merge !== undefined) run = { merge, at, count: (run?.count ?? 0) + 1 };
      recorded++;
      document.doc.transact(change, origin);
    },
    async asOneStep(work) {
      await drafts.flush();
      joining = { hasBegun: false };
      return work().finally(() => (joining = undefined));
    },
    amend: (change) => void (isReadOnly?.() || document.doc.transact(change, origin)),
    endMerging: () => (run = undefined),
    undo: () => reverseInTurn('undo'),
    redo: () => reverseInTurn('redo'),
    toast(message, tone) {
      // It would tell of a step that was refused.
      if (isReadOnly?.() && !isCommenting) return;
      const item = manager.undoStack.at(-1);
      notices.toast(message, { tone, actions: item && [{ label: 'Undo', run: () => void undoStep(item) }] });
      const step = stepOf(item);
      if (step) step.toast = message;
    },
    recorded: () => recorded,
  };
}
