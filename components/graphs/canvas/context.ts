import { createContext } from 'react';
import type { Edge, Node as FlowNode } from 'reactflow';
import { create } from 'zustand';
import type { Card, Frame, Wire } from '../../../engine/graphs/board';
import type { Direction } from '../../../engine/language/words';

export type CardNode = FlowNode<{ card: Card; compass: boolean; joins: boolean }, 'card'>;
export type FrameNode = FlowNode<{ frame: Frame }, 'frame'>;
export type WireEdge = Edge<{ wire: Wire }, 'wire'>;

/** Classes by id: `chosen`, `lit`, `here`, `earned`, `untested`. Each item watches its own, so a turn redraws only what it touched. */
export const useMarks = create<{
  readonly marks: ReadonlyMap<string, string>;
  /** The state that each row's entity has in play. */
  readonly states: ReadonlyMap<string, string>;
}>(() => ({ marks: new Map(), states: new Map() }));

export function useMark(id: string): string {
  return useMarks(({ marks }) => marks.get(id) ?? '');
}

export interface CanvasActions {
  choose(id: string): void;
  press(id: string): void;
  /** A row was dragged onto a card or another row. */
  drop(id: string, target: string): void;
  menu(id: string, event: { clientX: number; clientY: number; preventDefault(): void }): void;
}

export const Actions = createContext<CanvasActions>({ choose() {}, press() {}, drop() {}, menu() {} });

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
