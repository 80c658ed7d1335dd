import { makeRoom } from '../../../engine/graphs/layout/room';
import { boundsOf, grown, type Point } from '../../../engine/graphs/world/layout/frames';
import { type CanvasNote, type NoteBoard, notesOn, writeNote } from '../../../src/studio/canvas-notes';
import { withTypeAhead } from '../../ui/type-ahead';
import type { CanvasHandle } from '../canvas/context';
import { drawn } from './focus';

export function noteBoardOf(view: string, { owner, subject }: CanvasHandle['now']['board']): NoteBoard {
  return { view, owner: owner ? subject : undefined };
}

/** A frame goes round the selected cards, and a note where it covers none. */
function boxFor(
  { now, project, view }: CanvasHandle,
  kind: CanvasNote['kind'],
  at: Point,
): Pick<CanvasNote, 'x' | 'y' | 'width' | 'height'> {
  const { element, drawing, toBoard, board } = now;
  const ids = [...(element?.querySelectorAll<HTMLElement>('.card:is(.multi-selected, .chosen)') ?? [])].map(
    ({ dataset }) => dataset.item,
  );
  const selected = drawing.cards.filter(({ id }) => ids.includes(id));
  if (kind === 'frame')
    return selected.length > 0 ? grown(boundsOf(selected), 22, 48) : { ...toBoard(at), width: 420, height: 260 };
  const others = notesOn(project.document.getState().sidecar, noteBoardOf(view, board)).filter(
    (note) => note.kind === 'note',
  );
  const wanted = { ...toBoard(at), width: 190, height: 120 };
  return makeRoom([wanted], [...drawing.cards, ...others])[0] ?? wanted;
}

function addNote(canvas: CanvasHandle, kind: CanvasNote['kind'], at: Point): void {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const { x, y, width, height } = boxFor(canvas, kind, at);
  const note = {
    id,
    kind,
    text: '',
    x: Math.round(x),
    y: Math.round(y),
    width: Math.round(width),
    height: Math.round(height),
  };
  writeNote(canvas.project, noteBoardOf(canvas.view, canvas.now.board), note, { label: `Add a ${kind}` });
  const focus = (): void =>
    canvas.now.element?.querySelector<HTMLElement>(`[data-note="${id}"] textarea`)?.focus({ preventScroll: true });
  void withTypeAhead(drawn(canvas).then(focus));
}

const KINDS = [
  ['note', 'Note', 'A sticky note, for you and not the player.'],
  ['frame', 'Frame', 'A named frame, round the selected cards.'],
] as const;

export function noteChoices(
  canvas: CanvasHandle,
  at: Point,
  typed: string,
): { label: string; detail: string; meaning: () => void }[] {
  // On the puzzle chart a frame is a chapter.
  const kinds = KINDS.filter(([kind]) => kind === 'note' || canvas.view !== 'puzzles');
  return kinds
    .filter(([kind]) => kind.startsWith(typed.trim().toLowerCase()))
    .map(([kind, label, detail]) => ({
      label,
      detail,
      meaning: () => addNote(canvas, kind, at),
    }));
}
