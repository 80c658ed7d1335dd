import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Card, Frame } from '../../../engine/graphs/board';
import type { Places } from '../../../engine/graphs/layout/arranging';
import { FRAME_SIDE, FRAME_TOP, makeRoom } from '../../../engine/graphs/layout/room';
import { boundsOf, frameOf, grown, overlap } from '../../../engine/graphs/world/layout/frames';
import type { CanvasBoard } from './board';
import { MANY } from './camera';
import type { CanvasHandle, ShownCard, ShownDrawing } from './context';

/** A board as it stands on the canvas: measured, laid out, and with the cards that the designer has moved. */

const loadArranger = (): Promise<typeof import('../../../src/studio/layout')> => import('../../../src/studio/layout');
/** What an open card leaves free under it, for an exit's label. */
const GAP_UNDER = 52;
/** Cards make way by this much at a time, so that most edits to the open card move nothing. */
const PUSH_STEP = 80;

/** The open card takes its closed one's place. If it would run into others, all that is below moves down. */
function withOpenCard(drawing: ShownDrawing, open: ShownCard): ShownDrawing {
  const closed = drawing.cards.find(({ id }) => id === open.id);
  if (!closed) return drawing;
  const card = { ...open, x: closed.x, y: closed.y };
  const [cut, bottom] = [closed.y + closed.height, card.y + card.height + GAP_UNDER];
  const reach = { ...card, y: cut, height: bottom - cut };
  const met = drawing.cards.filter((other) => other.y >= cut && overlap(other, reach));
  const by = PUSH_STEP * Math.max(0, ...met.map(({ y }) => Math.ceil((bottom - y) / PUSH_STEP)));
  const lowered = (y: number): number => (y >= cut ? y + by : y);
  const stretched = (frame: Frame): Frame => {
    const outline = frame.outline.map((loop) => loop.map(({ x, y }) => ({ x, y: lowered(y) })));
    return { ...frame, y: lowered(frame.y), height: lowered(frame.y + frame.height) - lowered(frame.y), outline };
  };
  const moved = (other: ShownCard): ShownCard => (by > 0 && other.y >= cut ? { ...other, y: other.y + by } : other);
  return {
    wires: drawing.wires,
    cards: drawing.cards.map((other) => (other === closed ? card : moved(other))),
    frames: by > 0 ? drawing.frames.map(stretched) : drawing.frames,
  };
}

function framesAround(cards: readonly ShownCard[], labels: CanvasBoard['groupLabels']): Frame[] {
  return Object.entries(labels).flatMap(([group, label]) => {
    const members = cards.filter((card) => card.group === group && !card.isWaiting);
    return members.length > 0
      ? {
          ...frameOf(grown(boundsOf(members), FRAME_SIDE, FRAME_TOP)),
          id: `group ${group}`,
          ...(typeof label === 'string'
            ? { label, tone: 'neutral' as const }
            : { label: label.text, name: label, tone: 'arc' as const }),
        }
      : [];
  });
}

interface Laid {
  readonly key: string;
  readonly cards: readonly Card[];
  readonly places: Places;
}

export interface Shown {
  readonly drawing: ShownDrawing;
  /** Some cards have yet to be given their places. */
  readonly isBusy: boolean;
  /** Lays the board out afresh. */
  readonly tidy: () => void;
}

export function useShown(canvas: CanvasHandle, board: CanvasBoard, moved: Places): Shown {
  const { project, view } = canvas;
  const measures = useStore(canvas.store, (state) => state.measures);
  const [{ cards, wires, frames }, { open, layout, groupLabels }] = [board.drawing, board];
  const [key, isGiven] = [`${view} ${board.subject}`, layout === 'given'];
  const sized = useMemo(
    (): readonly ShownCard[] =>
      view === 'world' ? cards : cards.map((card) => ({ ...card, ...measures.get(card.id), isMeasured: true })),
    [cards, measures, view],
  );
  const [laid, setLaid] = useState<Laid>();
  const [tidyings, setTidyings] = useState(0);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const framed = Object.keys(groupLabels).join('\n');

  useEffect(() => {
    if (layout === 'given' || (sized.length <= MANY && sized.some(({ rowMiddles }) => !rowMiddles))) return;
    let isCurrent = true;
    const wanted = {
      cards: sized,
      wires,
      groups: layout,
      framed: new Set(framed.split('\n').filter(Boolean)),
    };
    loadArranger()
      .then(({ arrangerFor }) => (isCurrent ? arrangerFor(project).arrange(key, wanted) : undefined))
      .then(
        (done) => isCurrent && done && setLaid({ key, cards: sized, places: done.places }),
        (error: unknown) => setFailure({ error }),
      );
    return () => void (isCurrent = false);
  }, [project, key, sized, wires, layout, framed, tidyings]);

  const places = laid?.key === key ? laid.places : undefined;
  const closed = useMemo((): ShownDrawing => {
    const withMove = (card: ShownCard): ShownCard => (moved.has(card.id) ? { ...card, ...moved.get(card.id) } : card);
    if (isGiven) return { cards: moved.size > 0 ? sized.map(withMove) : sized, wires, frames };
    const placed = sized.map((card) =>
      places?.has(card.id) ? withMove({ ...card, ...places.get(card.id) }) : { ...card, isWaiting: true },
    );
    const fixed = placed.filter(({ id, isWaiting }) => moved.has(id) && !isWaiting);
    const free =
      fixed.length > 0
        ? placed.filter(({ id, isWaiting }) => !moved.has(id) && !isWaiting).sort((a, b) => a.y - b.y)
        : [];
    const pushed = new Map(makeRoom(free, fixed).map((card) => [card.id, card]));
    const all = placed.map((card) => pushed.get(card.id) ?? card);
    return { cards: all, wires, frames: framesAround(all, groupLabels) };
  }, [sized, wires, frames, moved, places, isGiven, groupLabels]);

  const measure = open && measures.get(open.id);
  const drawing = useMemo(
    () => (open ? withOpenCard(closed, { ...open, ...measure, isMeasured: true }) : closed),
    [closed, open, measure],
  );
  if (failure) throw failure.error;
  return {
    drawing,
    isBusy: !isGiven && cards.length > 0 && (laid?.key !== key || laid.cards !== sized),
    tidy() {
      const moves = cards.flatMap(({ id }) => (moved.has(id) ? [[id, undefined] as const] : []));
      project.edits.moveNodes(view, moves, { label: 'Tidy' });
      if (isGiven) return;
      void loadArranger().then(({ arrangerFor }) => {
        arrangerFor(project).forget(key);
        setTidyings((count) => count + 1);
      });
    },
  };
}
