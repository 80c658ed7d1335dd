import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { useReactFlow, useViewportStore, type Viewport } from 'reactflow';
import { shallow, useShallow } from 'zustand/shallow';
import { remembering } from '../../../engine/compiler/text/remembering';
import type { Card } from '../../../engine/graphs/board';
import { boundsOf, type Box, grown, overlap } from '../../../engine/graphs/world/layout/frames';
import { motionIsReduced } from '../../../src/studio/appearance';
import type { Project } from '../../../src/studio/project';
import { useProject } from '../../studio/context';
import type { CanvasHandle, ShownDrawing } from './context';
import {
  DISTANT,
  fitting,
  FOR_GISTS,
  MARGIN,
  onScreen,
  overviewOf,
  panToShow,
  READABLE,
  uncut,
  viewAfter,
  viewOf,
} from './framing';
import { useMarks } from './marks';

/** Past this many cards, a far zoom is drawn as one picture. */
export const MANY = 120;
const FAR = 0.42;
/** The strip along the bottom that holds the zoom buttons and the minimap. */
const FOOTER = 50;
/** The ground in view is rounded out to squares of this size, so that most frames of a pan do not change it. */
const TILE = 400;

const hasGists = (cards: readonly Card[]): boolean => cards[0]?.gist !== undefined;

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

/** The zoom, roughly, while cards show their gists. Those keep much the same size on the screen. */
export function useGistZoom({ cards }: ShownDrawing): number | undefined {
  const isWanted = hasGists(cards);
  return useViewportStore(({ transform: [, , zoom] }) =>
    isWanted && zoom < DISTANT ? Math.ceil(zoom * 20) / 20 : undefined,
  );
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

interface Left {
  readonly subject: string;
  readonly viewport: Viewport;
  /** The act of selecting that had been followed. */
  readonly serial: number | undefined;
}

const leftAt = remembering((_: Project) => new Map<string, Left | undefined>());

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
    const [{ opensOn, layout }, ground] = [canvas.now.board, clearGround(canvas.now.element)];
    const isFlow = layout !== 'given';
    // A flow is read from its top left corner.
    const [first] = isFlow ? placed.toSorted((a, b) => a.x + a.y - b.x - b.y) : placed;
    const focus = chosenCard() ?? placed.find(({ id }) => id === opensOn) ?? first;
    const overview = least > 0 && hasGists(placed) ? overviewOf(bounds, ground) : undefined;
    const isOutline = least > 0 && hasGists(placed) && fitting(bounds, ground.width, ground.height).zoom < least;
    const view = viewOf(bounds, focus, ground, isOutline ? FOR_GISTS : least, least > 0 && isFlow);
    fitted.current = { least, viewport: overview ?? (least > 0 && focus ? uncut(view, placed, focus, ground) : view) };
    void flow.setViewport(fitted.current.viewport);
  };

  // Fitting on every change would fight the designer's own panning.
  const open = useEffectEvent(() => {
    // A chart is laid out afresh when its chapters change, and stays whole if it was.
    const wasWhole = fitted.current?.least === 0 && hasGists(drawing.cards) && flow.getViewport().zoom < DISTANT;
    fit(wasWhole ? 0 : READABLE);
    followed.current = undefined;
    const [left, ground] = [leftAt(canvas.project).get(canvas.view), clearGround(canvas.now.element)];
    if (left?.subject === subject && placed.some((card) => overlap(onScreen(card, left.viewport), ground))) {
      void flow.setViewport(left.viewport);
      followed.current = left.serial;
    } else if (hasCards && hasArrived) leftAt(canvas.project).delete(canvas.view);
  });
  const hasCards = placed.length > 0;
  useLayoutEffect(() => open(), [subject, hasCards, hasArrived]);

  // A view that was moved is as it was left, after a look at the source or another view.
  const leave = useEffectEvent(() => {
    const viewport = flow.getViewport();
    const isKept = hasCards && (fitted.current?.least === 0 || !shallow(viewport, fitted.current?.viewport));
    leftAt(canvas.project).set(canvas.view, isKept ? { subject, viewport, serial: followed.current } : undefined);
  });
  useLayoutEffect(() => () => leave(), []);

  // A view that nobody has moved stays fitted as panels open and close.
  const refit = useEffectEvent(() => {
    if (fitted.current && shallow(flow.getViewport(), fitted.current.viewport)) fit(fitted.current.least);
  });
  useEffect(() => refit(), [room]);

  // When cards make way for each other, what was being looked at stays in view.
  const before = useRef({ subject, drawing, moved });
  const holdStill = useEffectEvent(() => {
    const last = before.current;
    before.current = { subject, drawing, moved };
    const id =
      canvas.now.element?.querySelector<HTMLElement>('.react-flow__node:is(:hover, :focus-within)')?.dataset.id ??
      chosenCard()?.id;
    const earlier = last.drawing.cards.filter(({ isWaiting }) => !isWaiting);
    if (last.subject !== subject || last.moved !== moved || earlier.length === 0) return;
    const { element, board } = canvas.now;
    const mustHold = board.layout === 'given' || !!element?.querySelector('.card :is(input, textarea):focus');
    const change = { before: earlier, after: placed, held: id, mustHold, hasGists: hasGists(placed) };
    const now = flow.getViewport();
    const next = viewAfter(change, now, clearGround(element));
    if (!shallow(next, now)) void flow.setViewport(next);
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
    const shown = onScreen(card, { x, y, zoom });
    const pan = panToShow(shown, ground);
    // A flight across a large board would draw every card on the way, and a new card is about to be typed in.
    const duration = motionIsReduced(workspace) || isLarge || by === 'gesture' ? 0 : 200;
    if ((isLarge && zoom < FAR) || (by !== 'gesture' && !overlap(shown, ground)))
      void flow.setCenter(card.x + card.width / 2, card.y + Math.min(card.height / 2, 160), {
        zoom: Math.max(zoom, READABLE),
        duration,
      });
    else if (pan.x !== 0 || pan.y !== 0) void flow.setViewport({ x: x + pan.x, y: y + pan.y, zoom }, { duration });
  });
  useEffect(() => follow(), [serial, chosen, drawing]);

  return () => fit(0);
}
