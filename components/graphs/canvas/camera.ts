import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { useReactFlow, useViewportStore, type Viewport } from 'reactflow';
import { shallow, useShallow } from 'zustand/shallow';
import { remembering } from '../../../engine/compiler/text/remembering';
import type { Card } from '../../../engine/graphs/board';
import { boundsOf, type Box, grown, overlap, type Point } from '../../../engine/graphs/world/layout/frames';
import { motionIsReduced } from '../../../src/studio/appearance';
import type { Project } from '../../../src/studio/project';
import { useProject } from '../../studio/context';
import type { CanvasHandle, ShownDrawing } from './context';
import { useMarks } from './marks';

/** Past this many cards, a far zoom is drawn as one picture. */
export const MANY = 120;
const [FAR, DISTANT] = [0.42, 0.66];
/** A view opens no smaller than this, at which a card's smallest words are still ten pixels high. */
const READABLE = 0.85;
/** The strip along the bottom that holds the zoom buttons. */
const FOOTER = 50;
const MARGIN = 20;
/** The ground in view is rounded out to squares of this size, so that most frames of a pan do not change it. */
const TILE = 400;

export function fitting({ x, y, width, height }: Box, across: number, down: number, most = 1): Viewport {
  const zoom = Math.min(most, across / width, down / height);
  return { zoom, x: (across - width * zoom) / 2 - x * zoom, y: (down - height * zoom) / 2 - y * zoom };
}

/** The part of a large board that is in view, or `far` where it is too much to draw as cards. */
export function useGround(cardCount: number): Box | 'far' | undefined {
  return useViewportStore(
    useShallow(({ transform: [x, y, zoom], width, height }) => {
      if (cardCount <= MANY) return undefined;
      if (zoom < FAR) return 'far';
      const edge = (pixels: number): number => Math.floor(pixels / zoom / TILE) * TILE;
      const [left, top] = [edge(-x), edge(-y)];
      return { x: left, y: top, width: edge(width - x) - left + TILE, height: edge(height - y) - top + TILE };
    }),
  );
}

/** Whether the rows of a card are too small to read, so that its name should be larger. */
export function useIsDistant(): boolean {
  return useViewportStore(({ transform: [, , zoom] }) => zoom < DISTANT);
}

/** A wire then has nothing to pan to, and panning would slide a card at the edge from under it. */
export function useIsAllInView({ cards }: ShownDrawing): boolean {
  const box = useMemo(() => boundsOf(cards), [cards]);
  return useViewportStore(
    ({ transform: [x, y, zoom], width, height }) =>
      box.x * zoom + x >= 0 &&
      box.y * zoom + y >= 0 &&
      (box.x + box.width) * zoom + x <= width &&
      (box.y + box.height) * zoom + y <= height,
  );
}

/** The part of a canvas that no control lies over. */
export function clearGround(element: HTMLElement | null): Box {
  const tools = element?.querySelector<HTMLElement>('.canvas-tools');
  const y = tools ? tools.offsetTop + tools.offsetHeight + 2 : 0;
  return {
    x: 0,
    y,
    width: element?.clientWidth ?? 800,
    height: Math.max(60, (element?.clientHeight ?? 600) - y - FOOTER),
  };
}

/** The whole of `bounds`, unless that would be smaller than `least`. Then it is as much as fits round `focus`. */
function viewOf(bounds: Box, focus: Box | undefined, ground: Box, least: number, isFlow: boolean): Viewport {
  const whole = fitting(bounds, ground.width, ground.height);
  // A flow grows to the right and down, so it opens in the corner.
  if (whole.zoom >= least && isFlow)
    return { ...whole, x: -bounds.x * whole.zoom, y: ground.y - bounds.y * whole.zoom };
  if (whole.zoom >= least || !focus) return { ...whole, y: whole.y + ground.y };
  const along = (start: 'x' | 'y', size: 'width' | 'height'): number => {
    const room = ground[size] / least;
    if (bounds[size] <= room) return bounds[start] - (isFlow ? 0 : (room - bounds[size]) / 2);
    const wanted = Math.min(focus[start] - MARGIN, focus[start] + (focus[size] - room) / 2);
    return Math.min(Math.max(wanted, bounds[start]), bounds[start] + bounds[size] - room);
  };
  return { zoom: least, x: -along('x', 'width') * least, y: ground.y - along('y', 'height') * least };
}

/** The least pan that brings a box on the screen onto the ground. Its top left corner matters most. */
export function panToShow(box: Box, ground: Box): Point {
  const along = (start: 'x' | 'y', size: 'width' | 'height'): number =>
    Math.max(
      ground[start] + MARGIN / 2 - box[start],
      Math.min(0, ground[start] + ground[size] - MARGIN - box[start] - box[size]),
    );
  return { x: along('x', 'width'), y: along('y', 'height') };
}

const leftAt = remembering((_: Project) => new Map<string, { subject: string; viewport: Viewport } | undefined>());

interface Scene {
  readonly canvas: CanvasHandle;
  readonly subject: string;
  readonly drawing: ShownDrawing;
  /** Where the designer has put cards. */
  readonly moved: object;
}

/** Opens on the board, follows the selection, and holds still what is being worked on. Returns the way to fit it all in view. */
export function useCamera({ canvas, subject, drawing, moved }: Scene): () => void {
  const [flow, { selection, workspace }] = [useReactFlow(), useProject()];
  const { chosen, serial, hasArrived } = useMarks(
    useShallow(({ chosen, serial, hasArrived }) => ({ chosen, serial, hasArrived })),
  );
  const room = useViewportStore(({ width, height }) => `${width} ${height}`);
  const fitted = useRef<{ readonly least: number; readonly viewport: Viewport }>(undefined);
  /** The last act of selecting whose card has been shown. */
  const followed = useRef<number>(undefined);
  const placed = drawing.cards.filter(({ isWaiting }) => !isWaiting);
  const chosenCard = (): Card | undefined =>
    placed.find((card) => card.id === chosen || card.rows.some((row) => row.id === chosen)) ??
    placed.find(({ id }) => id === canvas.now.board.open?.id);

  const fit = (least: number): void => {
    const notes = [...(canvas.now.element?.querySelectorAll<HTMLElement>('.note') ?? [])].map(
      ({ offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height }) => ({ x, y, width, height }),
    );
    const bounds = grown(boundsOf([...placed, ...drawing.frames, ...notes]), MARGIN);
    const { opensOn } = canvas.now.board;
    const focus = chosenCard() ?? placed.find(({ id }) => id === opensOn) ?? placed[0];
    fitted.current = {
      least,
      viewport: viewOf(
        bounds,
        focus,
        clearGround(canvas.now.element),
        least,
        least > 0 && canvas.now.board.layout !== 'given',
      ),
    };
    void flow.setViewport(fitted.current.viewport);
  };

  // Fitting on every change would fight the designer's own panning.
  const open = useEffectEvent(() => {
    fit(READABLE);
    followed.current = undefined;
    const left = leftAt(canvas.project).get(canvas.view);
    if (left?.subject === subject && hasCards) void flow.setViewport(left.viewport);
    else if (hasCards && hasArrived) leftAt(canvas.project).delete(canvas.view);
  });
  const hasCards = placed.length > 0;
  useLayoutEffect(() => open(), [subject, hasCards, hasArrived]);

  // A view that was moved is as it was left after a look at the source.
  const leave = useEffectEvent(() => {
    const viewport = flow.getViewport();
    const isKept = hasCards && workspace.middleMode.get() === 'source' && !shallow(viewport, fitted.current?.viewport);
    leftAt(canvas.project).set(canvas.view, isKept ? { subject, viewport } : undefined);
  });
  useLayoutEffect(() => () => leave(), []);

  // A view that nobody has moved stays fitted as panels open and close.
  const refit = useEffectEvent(() => {
    if (fitted.current && shallow(flow.getViewport(), fitted.current.viewport)) fit(fitted.current.least);
  });
  useEffect(() => refit(), [room]);

  // When cards make way for each other, the one that is being worked on stays where it is on the screen.
  const before = useRef({ subject, drawing, moved });
  const holdStill = useEffectEvent(() => {
    const last = before.current;
    before.current = { subject, drawing, moved };
    const id =
      canvas.now.element?.querySelector<HTMLElement>('.react-flow__node:is(:hover, :focus-within)')?.dataset.id ??
      chosenCard()?.id;
    const [was, is] = [last.drawing, drawing].map(({ cards }) =>
      cards.find((card) => card.id === id && !card.isWaiting),
    );
    if (last.subject !== subject || last.moved !== moved || !was || !is || (was.x === is.x && was.y === is.y)) return;
    const { x, y, zoom } = flow.getViewport();
    void flow.setViewport({ x: x - (is.x - was.x) * zoom, y: y - (is.y - was.y) * zoom, zoom });
  });
  useLayoutEffect(() => holdStill(), [drawing]);

  // The marks and the board arrive apart, so the card may come after the news that it is chosen.
  const follow = useEffectEvent(() => {
    const card = followed.current === serial ? undefined : chosenCard();
    if (!card) return;
    followed.current = serial;
    const { by } = selection.getState().selection ?? {};
    if (by === canvas.view) return;
    const [{ x, y, zoom }, ground] = [flow.getViewport(), clearGround(canvas.now.element)];
    const isLarge = drawing.cards.length > MANY;
    const onScreen = {
      x: card.x * zoom + x,
      y: card.y * zoom + y,
      width: card.width * zoom,
      height: card.height * zoom,
    };
    const pan = panToShow(onScreen, ground);
    // A flight across a large board would draw every card on the way, and a new card is about to be typed in.
    const duration = motionIsReduced(workspace) || isLarge || by === 'gesture' ? 0 : 200;
    if ((isLarge && zoom < FAR) || (by !== 'gesture' && !overlap(onScreen, ground)))
      void flow.setCenter(card.x + card.width / 2, card.y + Math.min(card.height / 2, 160), {
        zoom: Math.max(zoom, READABLE),
        duration,
      });
    else if (pan.x !== 0 || pan.y !== 0) void flow.setViewport({ x: x + pan.x, y: y + pan.y, zoom }, { duration });
  });
  useEffect(() => follow(), [serial, chosen, drawing]);

  return () => fit(0);
}
