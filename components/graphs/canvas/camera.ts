import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useReactFlow, useViewportStore, type Viewport } from 'reactflow';
import { shallow, useShallow } from 'zustand/shallow';
import type { Card, Drawing } from '../../../engine/graphs/board';
import { boundsOf, type Box, grown } from '../../../engine/graphs/world/layout/frames';
import { motionIsReduced } from '../../../src/studio/appearance';
import { useProject } from '../../studio/context';
import type { CanvasBoard } from './board';
import { useMarks } from './marks';

/** Past this many cards, a far zoom is drawn as one picture. */
export const MANY = 120;
/** Up to this many cards need no minimap. */
export const FEW = 4;
const [FAR, DISTANT, READABLE, CLOSE] = [0.42, 0.66, 0.7, 0.8];
/** A map opens whole unless that would make it smaller than this, where no name can be read. */
const SPECK = 0.25;
const TOOLBAR = 48;
/** What the zoom buttons and the minimap take of the bottom corners. */
const CORNER = { height: 122, left: 48, right: 148 };
/** The ground in view is rounded out to squares of this size, so that most frames of a pan do not change it. */
const TILE = 400;

export function fitting({ x, y, width, height }: Box, across: number, down: number, most = 1): Viewport {
  const zoom = Math.min(most, across / width, down / height);
  return { zoom, x: (across - width * zoom) / 2 - x * zoom, y: (down - height * zoom) / 2 - y * zoom };
}

/** Fits `bounds` in view, drawing back from the bottom or the sides if a card would lie under a corner's controls. */
function clearOfControls(bounds: Box, cards: readonly Card[], width: number, height: number): Viewport {
  const full = fitting(bounds, width, height);
  const right = cards.length > FEW ? CORNER.right : 0;
  const isCovered = cards.some((card) => {
    const [x, bottom] = [card.x * full.zoom + full.x, (card.y + card.height) * full.zoom + full.y];
    return bottom > height - CORNER.height && (x < CORNER.left || x + card.width * full.zoom > width - right);
  });
  if (!isCovered) return full;
  const above = fitting(bounds, width, height - CORNER.height);
  const between = fitting(bounds, width - CORNER.left - right, height);
  return above.zoom > between.zoom ? above : { ...between, x: between.x + CORNER.left };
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

interface Scene {
  readonly view: string;
  readonly board: CanvasBoard;
  /** With each card where it stands now. */
  readonly drawing: Drawing;
  readonly compass: boolean;
  readonly size: () => readonly [width: number, height: number];
}

/** The whole board, unless that would be smaller than `least`. Then it is the map around `chosen`, or a board's top left. */
function viewOf({ board, drawing, compass, size }: Scene, chosen: Card | undefined, least: number): Viewport {
  const [{ cards, frames }, [width, height]] = [drawing, size()];
  const bounds = grown((least > 0 && board.focus) || boundsOf([...cards, ...frames]), 20);
  const whole = clearOfControls(bounds, cards, width, height - TOOLBAR);
  const first = chosen ?? cards.find(({ note }) => note?.includes('start')) ?? cards[0];
  const near =
    compass && first
      ? fitting(first, width, height - TOOLBAR, least)
      : { zoom: least, x: CORNER.left - bounds.x * least, y: -bounds.y * least };
  const viewport = whole.zoom >= least || (compass && cards.length <= MANY && whole.zoom >= SPECK) ? whole : near;
  return { ...viewport, y: viewport.y + TOOLBAR };
}

function isInView(card: Card, { x, y, zoom }: Viewport, [width, height]: readonly [number, number]): boolean {
  return (
    card.x * zoom + x > 0 &&
    (card.x + card.width) * zoom + x < width &&
    card.y * zoom + y > TOOLBAR &&
    (card.y + card.height) * zoom + y < height
  );
}

/** Opens on the board, and follows the selection. Returns the way to fit it all in view. */
export function useCamera(scene: Scene): () => void {
  const { view, board, drawing, size } = scene;
  const [flow, { selection, workspace }] = [useReactFlow(), useProject()];
  const { chosen, serial, hasArrived } = useMarks(
    useShallow(({ chosen, serial, hasArrived }) => ({ chosen, serial, hasArrived })),
  );
  const room = useViewportStore(({ width, height }) => `${width} ${height}`);
  const fitted = useRef<{ readonly least: number; readonly viewport: Viewport }>(undefined);
  /** The last act of selecting whose card has been shown. */
  const followed = useRef<number>(undefined);

  const chosenCard = (): Card | undefined =>
    drawing.cards.find((card) => card.id === chosen || card.rows.some((row) => row.id === chosen));
  const fit = (least: number): void => {
    fitted.current = { least, viewport: viewOf(scene, chosenCard(), least) };
    void flow.setViewport(fitted.current.viewport);
  };

  // Fitting on every change would fight the designer's own panning.
  const open = useEffectEvent(() => {
    fit(READABLE);
    followed.current = undefined;
  });
  const hasCards = drawing.cards.length > 0;
  useLayoutEffect(() => open(), [board.subject, hasCards, hasArrived]);

  // A view that nobody has moved stays fitted as panels open and close.
  const refit = useEffectEvent(() => {
    if (fitted.current && shallow(flow.getViewport(), fitted.current.viewport)) fit(fitted.current.least);
  });
  useEffect(() => refit(), [room]);

  // The marks and the board arrive apart, so the card may come after the news that it is chosen.
  const follow = useEffectEvent(() => {
    const card = followed.current === serial ? undefined : chosenCard();
    if (!card) return;
    followed.current = serial;
    const [viewport, isLarge] = [flow.getViewport(), drawing.cards.length > MANY];
    const isSketched = isLarge && viewport.zoom < FAR;
    if (selection.getState().selection?.by === view || (isInView(card, viewport, size()) && !isSketched)) return;
    void flow.setCenter(card.x + card.width / 2, card.y + card.height / 2, {
      zoom: isSketched ? CLOSE : viewport.zoom,
      // A flight across a large board would draw every card on the way.
      duration: motionIsReduced(workspace) || isLarge ? 0 : 200,
    });
  });
  useEffect(() => follow(), [serial, chosen, drawing]);

  return () => fit(0);
}
