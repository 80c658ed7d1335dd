import { applyChange, type Change } from '../../engine/compiler/text/change';
import { textOf } from '../../engine/compiler/text/sources';
import type { Bytes } from '../storage/files';
import { leavesProject } from '../storage/paths';
import type { Point } from '../storage/sidecar';
import type { ProjectDocument } from './document/document';
import { type Entries, layoutEntries, writeFiles, writeJson } from './document/shared-types';
import { applyEdits } from './document/text';
import type { StepOptions, UndoHistory } from './undo';

/** The everyday ways to change a project; `replacing.ts` has the rest. Each is one step of undo, and is saved and sent to other tabs. */
export interface Edits {
  /** Under a comment link, each of these is refused. */
  isReadOnly(): boolean;
  /** Changes the text as typing does, whether or not the result is valid. */
  changeText(change: Change, options?: Partial<StepOptions>): void;
  /** Writes or removes files other than the text and the sidecar. */
  writeFiles(files: Entries<Bytes>, label: string): void;
  /** An undefined point hands the node back to automatic layout. */
  moveNodes(view: string, moves: Entries<Point>, options?: Partial<StepOptions>): void;
  /** The value must be plain JSON. */
  setSettings(section: string, value: unknown, label: string): void;
}

export function createEdits(
  document: ProjectDocument,
  { record }: UndoHistory,
  isReadOnly = (): boolean => false,
): Edits {
  const { shared, blobs } = document;

  const moveNodes: Edits['moveNodes'] = (view, moves, options) => {
    const entries = layoutEntries(view, moves);
    if (entries.length > 0) record({ label: 'Move', ...options }, () => writeJson(shared.layout, entries));
  };

  return {
    isReadOnly,
    changeText(change, options) {
      if (change.length === 0) return;
      const { sources } = document.getState();
      // Yjs cannot roll back, so a change that does not fit has to throw first.
      const after = applyChange(sources, change);
      const stray = change.find(({ file }) => !sources.files.has(file));
      if (stray) throw new RangeError(`The project has no file “${stray.file}”.`);
      record({ label: 'Typing', ...options }, () => {
        for (const [path, text] of shared.sources) {
          const edits = change.filter(({ file }) => file === path);
          applyEdits(text, edits, textOf(sources, path), textOf(after, path));
        }
      });
    },
    writeFiles(changes, label) {
      const files = new Map(changes);
      const stray = [...files.keys()].find(leavesProject);
      if (stray) throw new RangeError(`“${stray}” is outside the project’s folder.`);
      record({ label }, () => writeFiles(shared, blobs, files));
    },
    moveNodes,
    setSettings: (section, value, label) => record({ label }, () => writeJson(shared.settings, [[section, value]])),
  };
}
