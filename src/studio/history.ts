import { create } from 'zustand';
import type { Compilation } from '../../engine/compiler/compilation';
import { takeStep, useDocument } from './document';
import { flushDrafts } from './drafts';
import { dismissNotice, toast } from './notices';
import { type FilesStep, sizeOfFilesStep, takeFilesStep } from './projects/project';
import { restoreSelection, type Selection, useSelection } from './selection';
import { sizeOfStep, type Step } from './steps';

/** A change to the document, or to the project's other files. */
type AnyStep = Step | FilesStep;

export interface HistoryEntry {
  readonly label: string;
  /** Taken in this order, they reverse the entry. */
  readonly steps: readonly AnyStep[];
  readonly size: number;
  /** What was selected before. */
  readonly selection: Selection | undefined;
}

export interface RecordOptions {
  readonly label: string;
  readonly by?: string;
  /** Changes with the same key that follow each other closely are undone as one. */
  readonly merge?: string;
}

export const MOST_ENTRIES = 1000;
/** In characters. The newest entry stays whatever its size. */
export const MOST_SIZE = 8_000_000;
const MERGE_PAUSE = 1500;
const MOST_MERGED_STEPS = 200;

export const useHistory = create<{ readonly past: readonly HistoryEntry[]; readonly future: readonly HistoryEntry[] }>(
  () => ({ past: [], future: [] }),
);

let last: { readonly merge: string; readonly at: number } | undefined;
const toasted = new WeakMap<HistoryEntry, string>();
let group: { readonly label: string; started: boolean } | undefined;

useDocument.subscribe((state, previous) => {
  if (state.loads === previous.loads) return;
  endMerging();
  useHistory.setState({ past: [], future: [] });
});

function take(step: AnyStep, by: string, known?: Compilation): AnyStep {
  return step.kind === 'other-files' ? takeFilesStep(step) : takeStep(step, by, known);
}

function sizeOf(step: AnyStep): number {
  return step.kind === 'other-files' ? sizeOfFilesStep(step) : sizeOfStep(step);
}

/** Takes a step, and makes it the thing that undo reverses next. */
export function record(step: AnyStep, { label, by = 'studio', merge }: RecordOptions, known?: Compilation): void {
  const { selection } = useSelection.getState();
  const inverse = take(step, by, known);
  const { past } = useHistory.getState();
  const top = past.at(-1);
  const at = Date.now();
  const follows = last !== undefined && last.merge === merge && at - last.at < MERGE_PAUSE;
  const joins = top && (group ? group.started : follows && top.steps.length < MOST_MERGED_STEPS);
  const entry = joins
    ? { ...top, steps: [inverse, ...top.steps], size: top.size + sizeOf(inverse) }
    : { label: group?.label ?? label, steps: [inverse], size: sizeOf(inverse), selection };
  last = merge === undefined || group ? undefined : { merge, at };
  if (group) group.started = true;
  useHistory.setState({ past: bounded([...(joins ? past.slice(0, -1) : past), entry]), future: [] });
}

/** Makes all that `work` changes one entry: adding a room and placing it, say. */
export function transact<T>(label: string, work: () => T): T {
  if (group) return work();
  group = { label, started: false };
  try {
    return work();
  } finally {
    group = undefined;
  }
}

/** Tells of the change just made, for no longer than it stands. */
export function toastChange(...[message, options]: Parameters<typeof toast>): void {
  const entry = useHistory.getState().past.at(-1);
  toast(message, options);
  if (entry) toasted.set(entry, message);
}

/** Starts a new entry with the next change, as when the caret has moved. */
export function endMerging(): void {
  last = undefined;
}

export function undo(): void {
  flushDrafts();
  const { past, future } = useHistory.getState();
  const entry = past.at(-1);
  if (entry) useHistory.setState({ past: past.slice(0, -1), future: [...future, reverse(entry, 'undo')] });
}

export function redo(): void {
  flushDrafts();
  const { past, future } = useHistory.getState();
  const entry = future.at(-1);
  if (entry) useHistory.setState({ past: [...past, reverse(entry, 'redo')], future: future.slice(0, -1) });
}

function reverse(entry: HistoryEntry, by: 'undo' | 'redo'): HistoryEntry {
  endMerging();
  const outdated = toasted.get(entry);
  if (outdated) dismissNotice(outdated);
  const { selection } = useSelection.getState();
  const steps = entry.steps.map((step) => take(step, by)).reverse();
  restoreSelection(entry.selection, by);
  return { label: entry.label, steps, size: steps.reduce((sum, step) => sum + sizeOf(step), 0), selection };
}

function bounded(entries: HistoryEntry[]): HistoryEntry[] {
  let size = entries.reduce((sum, entry) => sum + entry.size, 0);
  while (entries.length > MOST_ENTRIES || (size > MOST_SIZE && entries.length > 1)) size -= entries.shift()!.size;
  return entries;
}
