import type { Viewport } from 'reactflow';
import { boundsOf, type Box, grown, overlap, type Point } from '../../../engine/graphs/world/layout/frames';

/** Where a canvas looks, worked out from boxes alone. */

/** A view opens no smaller than this, at which a card's smallest words are still ten pixels high. */
export const READABLE = 0.85;
/** Further off than this, the rows of a card cannot be read, and it shows its name or its gist larger. */
export const DISTANT = 0.66;
/** The least zoom at which a card's gist is ten pixels high. */
export const LEAST_FOR_GISTS = 0.34;
/** A chart that is too large to show whole opens at this. */
export const FOR_GISTS = 0.44;
export const MARGIN = 20;
const LEAST_EDGE = 12;

export function fitting({ x, y, width, height }: Box, across: number, down: number, most = 1): Viewport {
  const zoom = Math.min(most, across / width, down / height);
  return { zoom, x: (across - width * zoom) / 2 - x * zoom, y: (down - height * zoom) / 2 - y * zoom };
}

/** The whole of `bounds`, unless that would be smaller than `least`. Then it is as much as fits round `focus`. */
export function viewOf(bounds: Box, focus: Box | undefined, ground: Box, least: number, isFlow: boolean): Viewport {
  const whole = centred(bounds, ground, 1);
  // A flow grows to the right and down, so it opens in the corner.
  if (whole.zoom >= least && isFlow)
    return { ...whole, x: -bounds.x * whole.zoom, y: ground.y - bounds.y * whole.zoom };
  if (whole.zoom >= least || !focus) return whole;
  const along = (start: 'x' | 'y', size: 'width' | 'height'): number => {
    const room = ground[size] / least;
    if (bounds[size] <= room) return bounds[start] - (isFlow ? 0 : (room - bounds[size]) / 2);
    const wanted = Math.min(focus[start] - MARGIN, focus[start] + (focus[size] - room) / 2);
    return Math.min(Math.max(wanted, bounds[start]), bounds[start] + bounds[size] - room);
  };
  return { zoom: least, x: -along('x', 'width') * least, y: ground.y - along('y', 'height') * least };
}

/** How many more cards must be seen to be worth a move of a whole screen. */
const CARDS_FOR_A_SCREEN = 2;

function worthOf(card: Box, seen: Box): number {
  if (!overlap(card, seen)) return 0;
  if (card.x < seen.x || card.y < seen.y) return -1 / 2;
  return card.x + card.width <= seen.x + seen.width && card.y + card.height <= seen.y + seen.height ? 1 : 0;
}

/**
 * A view near `view` that has `focus` whole, and shows the most cards whole. One that is cut on its left or top,
 * where words begin, counts against it. It does not move off the board to be rid of one.
 */
export function uncut(view: Viewport, cards: readonly Box[], focus: Box, ground: Box): Viewport {
  const { zoom } = view;
  const seen = {
    x: -view.x / zoom,
    y: (ground.y - view.y) / zoom,
    width: ground.width / zoom,
    height: ground.height / zoom,
  };
  const near = cards.filter((card) => overlap(card, grown(seen, Math.max(seen.width, seen.height))));
  const board = grown(boundsOf(cards), MARGIN);
  const starts = (start: 'x' | 'y', size: 'width' | 'height'): number[] => {
    const latest = Math.min(focus[start] - MARGIN, board[start] + board[size] - seen[size]);
    const earliest = Math.max(
      board[start],
      Math.min(focus[start] - MARGIN, focus[start] + focus[size] + MARGIN / 2 - seen[size]),
    );
    const edges = new Set(
      near.flatMap((card) => [card[start] - MARGIN, card[start] + card[size] + MARGIN / 2 - seen[size]]),
    );
    return [seen[start], ...[...edges].filter((edge) => edge >= earliest && edge <= latest)];
  };
  const [best = seen] = starts('x', 'width')
    .flatMap((x) => starts('y', 'height').map((y) => ({ ...seen, x, y })))
    .map((box) => {
      const distance = Math.hypot((box.x - seen.x) / seen.width, (box.y - seen.y) / seen.height);
      return { ...box, worth: near.reduce((sum, card) => sum + worthOf(card, box), 0) - distance * CARDS_FOR_A_SCREEN };
    })
    .sort((a, b) => b.worth - a.worth);
  return { zoom, x: view.x + (seen.x - best.x) * zoom, y: view.y + (seen.y - best.y) * zoom };
}

/** The least pan that brings a box on the screen onto the ground. Its top left corner matters most. */
export function panToShow(box: Box, ground: Box): Point {
  const along = (start: 'x' | 'y', size: 'width' | 'height'): number => {
    const [before, after] = [box[start] - ground[start], ground[start] + ground[size] - box[start] - box[size]];
    // A pan for the sake of a margin would push another card out on the far side.
    return before >= 0 && after >= 0 ? 0 : Math.max(MARGIN / 2 - before, Math.min(0, after - MARGIN));
  };
  return { x: along('x', 'width'), y: along('y', 'height') };
}

/** The whole of a board whose cards have gists, if those can be read where the cards themselves could not. */
export function overviewOf(bounds: Box, ground: Box): Viewport | undefined {
  const { zoom } = centred(bounds, ground, 1);
  return zoom >= LEAST_FOR_GISTS && zoom < READABLE ? centred(bounds, ground, DISTANT - 0.01) : undefined;
}

function centred(bounds: Box, ground: Box, most: number): Viewport {
  const whole = fitting(bounds, ground.width, ground.height, most);
  // From far off the margin is a few pixels, and a port there would lie under the edge that resizes a panel.
  const inset = Math.max(0, LEAST_EDGE - MARGIN * whole.zoom);
  const { x, y, zoom } = fitting(bounds, ground.width - 2 * inset, ground.height, most);
  return { zoom, x: x + inset, y: y + ground.y };
}

export function onScreen(box: Box, { x, y, zoom }: Viewport): Box {
  return { x: box.x * zoom + x, y: box.y * zoom + y, width: box.width * zoom, height: box.height * zoom };
}

function isInView(box: Box, viewport: Viewport, ground: Box): boolean {
  const { x, y, width, height } = onScreen(box, viewport);
  return (
    x >= ground.x && y >= ground.y && x + width <= ground.x + ground.width && y + height <= ground.y + ground.height
  );
}

type Placed = Box & { readonly id: string };

export interface Rearrangement {
  readonly before: readonly Placed[];
  readonly after: readonly Placed[];
  /** The card that is being worked on. */
  readonly held: string | undefined;
  /** Nothing else matters while a card is typed in, or on the map, where it opens under the pointer. */
  readonly mustHold: boolean;
  readonly hasGists: boolean;
}

/**
 * The view that keeps most in sight of what was in sight before cards changed places. For choice the card that is being
 * worked on stays where it is on the screen; else the others do; else the view draws back.
 */
export function viewAfter(change: Rearrangement, now: Viewport, ground: Box): Viewport {
  const { before, after, held, mustHold, hasGists } = change;
  const [was, is] = [before, after].map((cards) => cards.find(({ id }) => id === held));
  const panned = ({ x, y }: Point): Viewport => ({ ...now, x: now.x + x, y: now.y + y });
  const holding = was && is ? panned({ x: (was.x - is.x) * now.zoom, y: (was.y - is.y) * now.zoom }) : now;
  if (mustHold) return holding;
  const seen = new Set(before.filter((card) => isInView(card, now, ground)).map(({ id }) => id));
  const sawAll = seen.size === before.length;
  const wanted = after.filter(({ id }) => seen.has(id) || id === held || (sawAll && hasGists));
  if (wanted.length === 0) return holding;
  const views = [holding];
  if (is && (holding.x !== now.x || holding.y !== now.y)) views.push(panned(panToShow(onScreen(is, now), ground)));
  const drawnBack = centred(grown(boundsOf(wanted), MARGIN), ground, now.zoom);
  if (hasGists && (drawnBack.zoom >= LEAST_FOR_GISTS || (sawAll && now.zoom < DISTANT))) views.push(drawnBack);
  const count = (view: Viewport): number => wanted.filter((card) => isInView(card, view, ground)).length;
  return views.reduce((best, view) => (count(view) > count(best) ? view : best));
}
