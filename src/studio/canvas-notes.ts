import * as v from 'valibot';
import type { Point, Sidecar } from '../storage/sidecar';
import { layoutEntries, writeJson } from './document/shared-types';
import type { Project } from './project';

// A note is a section of the side file, so that two tabs can each change their own. Its place is kept with those of
// the cards, under its board's key, and so follows a rename.

const Size = v.pipe(v.number(), v.finite(), v.minValue(40));
/** A note of a later version is neither shown nor touched. */
const Stored = v.object({
  version: v.literal(1),
  kind: v.picklist(['note', 'frame']),
  text: v.string(),
  width: Size,
  height: Size,
});

export interface CanvasNote extends Point, Omit<v.InferOutput<typeof Stored>, 'version'> {
  readonly id: string;
}

/** A view, and within the Rules view an owner's key. */
export interface NoteBoard {
  readonly view: string;
  readonly owner?: string;
}

const sectionOf = (id: string): string => `note ${id}`;
const viewOf = ({ view }: NoteBoard): string => `${view} notes`;
const prefixOf = ({ owner = '' }: NoteBoard): string => `${owner}#`;

export function notesOn({ layout, settings }: Sidecar, board: NoteBoard): CanvasNote[] {
  return [...(layout.get(viewOf(board)) ?? [])].flatMap(([key, point]) => {
    const id = key.slice(prefixOf(board).length);
    const stored = key.startsWith(prefixOf(board)) ? v.safeParse(Stored, settings.get(sectionOf(id))) : undefined;
    if (!stored?.success) return [];
    const { version: _version, ...note } = stored.output;
    return { ...note, ...point, id };
  });
}

export interface NoteChange {
  readonly label: string;
  readonly merge?: string;
  readonly isRemoval?: boolean;
  /** The cards that a frame carries with it. */
  readonly carried?: readonly (readonly [id: string, Point])[];
}

export function writeNote(
  { document, history }: Project,
  board: NoteBoard,
  note: CanvasNote,
  change: NoteChange,
): void {
  const { id, x, y, ...stored } = note;
  const { label, merge, isRemoval, carried = [] } = change;
  history.record({ label, merge }, () => {
    writeJson(document.shared.settings, [[sectionOf(id), isRemoval ? undefined : { version: 1, ...stored }]]);
    writeJson(document.shared.layout, [
      ...layoutEntries(viewOf(board), [[prefixOf(board) + id, isRemoval ? undefined : { x, y }]]),
      ...layoutEntries(board.view, carried),
    ]);
  });
}
