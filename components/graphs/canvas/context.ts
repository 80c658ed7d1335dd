import { type Context, createContext, useLayoutEffect, useRef, useState } from 'react';
import type { Edge, Node as FlowNode } from 'reactflow';
import type { Card, CardRow, Frame, Wire } from '../../../engine/graphs/board';
import type { Direction } from '../../../engine/language/words';

export type CardNode = FlowNode<{ card: Card; compass: boolean; joins: boolean }, 'card'>;
export type FrameNode = FlowNode<{ frame: Frame }, 'frame'>;
export type WireEdge = Edge<{ wire: Wire }, 'wire'>;

export interface CanvasActions {
  choose(id: string): void;
  press(row: CardRow): void;
  /** A row was dragged onto a card or another row. */
  drop(id: string, target: string): void;
  menu(id: string, event: { clientX: number; clientY: number; preventDefault(): void }): void;
}

export const Actions: Context<CanvasActions> = createContext<CanvasActions>({
  choose() {},
  press() {},
  drop() {},
  menu() {},
});

/** One object for the canvas's whole life, so that a new board does not redraw every item. */
export function useStableActions(actions: CanvasActions): CanvasActions {
  const latest = useRef(actions);
  useLayoutEffect(() => void (latest.current = actions));
  const [stable] = useState<CanvasActions>(() => ({
    choose: (id) => latest.current.choose(id),
    press: (row) => latest.current.press(row),
    drop: (id, target) => latest.current.drop(id, target),
    menu: (id, event) => latest.current.menu(id, event),
  }));
  return stable;
}

/** A drop this near a card is on it. */
export const CARD_MARGIN = 8;
/** The id of the handle that covers a whole card, so that a wire can end anywhere on it. */
export const LANDING = 'landing';

type Handle = readonly [id: Direction, at: readonly [x: number, y: number]];

/** Where each handle sits on a card, as a share of its width and height. */
const HANDLES: readonly Handle[] = [
  ['east', [1, 0.5]],
  ['north', [0.5, 0]],
  ['south', [0.5, 1]],
  ['west', [0, 0.5]],
  ['northeast', [1, 0]],
  ['northwest', [0, 0]],
  ['southeast', [1, 1]],
  ['southwest', [0, 1]],
];

export function handlesOf(compass: boolean): readonly Handle[] {
  return compass ? HANDLES : HANDLES.slice(0, 1);
}

export function directionOf(handle: string | null | undefined): Direction | undefined {
  return HANDLES.find(([id]) => id === handle)?.[0];
}
