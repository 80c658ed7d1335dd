import { GripHorizontal, X } from 'lucide-react';
import { type JSX, use, useState } from 'react';
import { useMove } from 'react-aria/useMove';
import { useReactFlow, ViewportPortal } from 'reactflow';
import { useStore } from 'zustand';
import { type Box, cornersOf, holdsPoint } from '../../../engine/graphs/world/layout/frames';
import { type CanvasNote, type NoteBoard, type NoteChange, notesOn, writeNote } from '../../../src/studio/canvas-notes';
import { useIsReadOnly } from '../../studio/context';
import { IconButton } from '../../ui/parts';
import { BoardContext, useCanvas } from '../canvas/context';
import { noteBoardOf } from './new-notes';

const [LEAST, KEY_STEP] = [80, 12];

function Note({ note, board }: { readonly note: CanvasNote; readonly board: NoteBoard }): JSX.Element {
  const [canvas, flow] = [useCanvas(), useReactFlow()];
  const [dragged, setDragged] = useState<Box>();
  const { id, kind, text } = note;
  const { x, y, width, height } = dragged ?? note;
  const write = (changed: Partial<CanvasNote>, change: NoteChange): void =>
    writeNote(canvas.project, board, { ...note, ...changed }, change);

  function useDrag(
    label: string,
    changed: (box: Box, across: number, down: number) => Box,
  ): ReturnType<typeof useMove>['moveProps'] {
    const [now] = useState<{ box: Box }>({ box: note });
    return useMove({
      onMoveStart: () => (now.box = { x: note.x, y: note.y, width: note.width, height: note.height }),
      onMove({ deltaX, deltaY, pointerType }) {
        const scale = pointerType === 'keyboard' ? KEY_STEP : 1 / flow.getZoom();
        setDragged((now.box = changed(now.box, deltaX * scale, deltaY * scale)));
      },
      onMoveEnd() {
        const box = Object.fromEntries(Object.entries(now.box).map(([name, value]) => [name, Math.round(value)]));
        const by = { x: Math.round(now.box.x) - note.x, y: Math.round(now.box.y) - note.y };
        const isCarrying = kind === 'frame' && (by.x !== 0 || by.y !== 0);
        const inside = canvas.now.drawing.cards.filter(
          (card) => isCarrying && cornersOf(card).every((corner) => holdsPoint(note, corner)),
        );
        write(box, {
          label,
          merge: `${label} ${id}`,
          carried: inside.map((card) => [card.id, { x: card.x + by.x, y: card.y + by.y }]),
        });
        setDragged(undefined);
      },
    }).moveProps;
  }
  const isReadOnly = useIsReadOnly();
  const moving = useDrag(`Move a ${kind}`, (box, across, down) => ({ ...box, x: box.x + across, y: box.y + down }));
  const sizing = useDrag(`Resize a ${kind}`, (box, across, down) => ({
    ...box,
    width: Math.max(LEAST, box.width + across),
    height: Math.max(LEAST, box.height + down),
  }));

  return (
    <div
      className={`note ${kind === 'frame' ? 'named-frame' : 'sticky'} nokey nopan`}
      data-note={id}
      style={{ left: x, top: y, width, height }}
    >
      <button
        type="button"
        className="grip"
        aria-label={`Move the ${kind}`}
        title="Drag, or use the arrow keys"
        {...moving}
      >
        <GripHorizontal size={14} aria-hidden />
      </button>
      <textarea
        readOnly={isReadOnly}
        className="nowheel"
        aria-label={kind === 'frame' ? 'Frame name' : 'Note'}
        placeholder={kind === 'frame' ? 'Name this frame' : 'Write a note'}
        data-story-text
        value={text}
        onChange={({ target }) => write({ text: target.value }, { label: `Write a ${kind}`, merge: `note ${id}` })}
      />
      <IconButton
        icon={X}
        label={`Delete the ${kind}`}
        onClick={() => write({}, { label: `Delete a ${kind}`, isRemoval: true })}
      />
      <button type="button" className="sizer" aria-label={`Resize the ${kind}`} {...sizing} />
    </div>
  );
}

/** Sticky notes and named frames. */
export function Notes(): JSX.Element | null {
  const [{ project, view }, shown] = [useCanvas(), use(BoardContext)];
  const sidecar = useStore(project.document, (state) => state.sidecar);
  if (!shown) return null;
  const board = noteBoardOf(view, shown);
  return (
    <ViewportPortal>
      {notesOn(sidecar, board).map((note) => (
        <Note key={note.id} note={note} board={board} />
      ))}
    </ViewportPortal>
  );
}
