import { useEffect, useMemo, useRef } from 'react';
import { useReactFlow, useViewportStore, type Viewport } from 'reactflow';
import type { Board, Card } from '../../../engine/graphs/board';
import { boundsOf, type Box, grown } from '../../../engine/graphs/world/layout/frames';
import { motionIsReduced } from '../../../src/studio/appearance';
import { selectedNode, useSelection } from '../../../src/studio/selection';
import { itemsFor } from './marks';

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
  const tiles = useViewportStore(({ transform: [x, y, zoom], width, height }) => {
    if (cardCount <= MANY) return undefined;
    const edges = [-x, -y, width - x, height - y].map((edge) => Math.floor(edge / zoom / TILE));
    return zoom < FAR ? 'far' : edges.join();
  });
  return useMemo(() => {
    if (tiles === undefined || tiles === 'far') return tiles;
    const [x, y, right, bottom] = tiles.split(',').map((edge) => Number(edge) * TILE) as [
      number,
      number,
      number,
      number,
    ];
    return { x, y, width: right - x + TILE, height: bottom - y + TILE };
  }, [tiles]);
}

/** Whether the rows of a card are too small to read, so that its name should be larger. */
export function useIsDistant(): boolean {
  return useViewportStore(({ transform: [, , zoom] }) => zoom < DISTANT);
}

interface Scene {
  readonly view: string;
  readonly board: Board;
  /** Where each card stands now. */
  readonly cards: ReadonlyMap<string, Card>;
  readonly compass: boolean;
  /** The view fits itself to the board whenever this changes. */
  readonly subject: string;
  readonly size: () => readonly [width: number, height: number];
}

/** Opens on the board, and follows the selection. Returns the way to fit it all in view. */
export function useCamera({ view, board, cards, compass, subject, size }: Scene): () => void {
  const flow = useReactFlow();
  const serial = useSelection(({ selection }) => selection?.serial);

  const room = useViewportStore(({ width, height }) => `${width} ${height}`);
  const fitted = useRef<{ readonly least: number; readonly viewport: Viewport }>(undefined);

  const selectedCard = (): Card | undefined => {
    const [id] = itemsFor(board, selectedNode());
    return [...cards.values()].find((card) => card.id === id || card.rows.some((row) => row.id === id));
  };
  const fit = (least = 0): void => {
    const [width, height] = size();
    const bounds = grown((least > 0 && board.focus) || boundsOf([...cards.values(), ...board.frames]), 20);
    const whole = clearOfControls(bounds, [...cards.values()], width, height - TOOLBAR);
    const first = selectedCard() ?? board.cards.find(({ note }) => note?.includes('start')) ?? board.cards[0];
    const near =
      compass && first
        ? fitting(first, width, height - TOOLBAR, least)
        : { zoom: least, x: CORNER.left - bounds.x * least, y: -bounds.y * least };
    const viewport = whole.zoom >= least || (compass && cards.size <= MANY && whole.zoom >= SPECK) ? whole : near;
    fitted.current = { least, viewport: { ...viewport, y: viewport.y + TOOLBAR } };
    void flow.setViewport(fitted.current.viewport);
  };
  // oxlint-disable-next-line react/exhaustive-deps -- Fitting on every change would fight the designer's own panning.
  useEffect(() => fit(READABLE), [subject, cards.size > 0]);

  useEffect(() => {
    const [now, then] = [flow.getViewport(), fitted.current?.viewport];
    const isUntouched = now.x === then?.x && now.y === then.y && now.zoom === then.zoom;
    if (isUntouched) fit(fitted.current!.least);
    // oxlint-disable-next-line react/exhaustive-deps -- A view that nobody has moved stays fitted as panels open and close.
  }, [room]);

  useEffect(() => {
    const card = selectedCard();
    if (!card || useSelection.getState().selection?.by === view) return;
    const [{ x, y, zoom }, [width, height]] = [flow.getViewport(), size()];
    const isSketched = zoom < FAR && cards.size > MANY;
    const isInView =
      card.x * zoom + x > 0 &&
      (card.x + card.width) * zoom + x < width &&
      card.y * zoom + y > TOOLBAR &&
      (card.y + card.height) * zoom + y < height;
    if (!isInView || isSketched)
      void flow.setCenter(card.x + card.width / 2, card.y + card.height / 2, {
        zoom: isSketched ? CLOSE : zoom,
        // A flight across a large board would draw every card on the way.
        duration: motionIsReduced() || cards.size > MANY ? 0 : 200,
      });
    // oxlint-disable-next-line react/exhaustive-deps -- Only a new act of selecting moves the view.
  }, [serial]);

  return () => fit();
}
