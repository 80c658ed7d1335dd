import { type Context, createContext, use } from 'react';
import type { Edge, Node as FlowNode } from 'reactflow';
import { createStore, type StoreApi, useStore } from 'zustand';
import type { CardRow, Frame, Wire } from '../../../engine/graphs/board';
import type { Course, PlacedCard } from '../../../engine/graphs/layout/wiring';
import type { Point } from '../../../engine/graphs/world/layout/frames';
import type { Answer, Args } from '../../../engine/service/protocol';
import type { Project } from '../../../src/studio/project';
import { mayEdit } from '../../../src/studio/read-only';
import type { CanvasBoard } from './board';

export interface ShownCard extends PlacedCard {
  /** It is drawn unseen, to be measured before it is given a place. */
  readonly isWaiting?: boolean;
  /** Its height depends on how its words wrap. */
  readonly isMeasured?: boolean;
}

export interface ShownDrawing {
  readonly cards: readonly ShownCard[];
  readonly wires: readonly Wire[];
  readonly frames: readonly Frame[];
}

export type CardNode = FlowNode<{ card: ShownCard; compass: boolean }, 'card'>;
export type FrameNode = FlowNode<{ frame: Frame }, 'frame'>;
/** The course holds for the cards where they were when it was worked out. */
export type WireEdge = Edge<{ wire: Wire; course: Course; from: ShownCard; to: ShownCard }, 'wire'>;

export type Prompt = Args<'respond'>['prompt'];
export type Measure = Required<Pick<PlacedCard, 'height' | 'rowMiddles'>>;

export interface OpenSearch {
  readonly prompt: Prompt;
  /** On the screen. */
  readonly at: Point;
  /** The port that a wire runs from, on the screen. */
  readonly from?: Point;
  /** What has the focus again afterwards. */
  readonly opener?: HTMLElement;
  readonly typed?: string;
  readonly problem?: string;
}

export interface CanvasState {
  readonly measures: ReadonlyMap<string, Measure>;
  readonly search?: OpenSearch;
  /** The wire that was last clicked, which need not stand for any line. */
  readonly wire?: string;
  /** The item that was last clicked, and the act of selecting that it was. The marks take a moment to show it. */
  readonly clicked?: { readonly id: string; readonly serial: number | undefined };
  /** While a wire is dragged: what it would do at each item that takes it. */
  readonly offers?: Answer<'joinOffers'>;
  /** The item that a wire or a card is being dragged over. */
  readonly over?: string;
  /** The cards and wires that lead to the chosen card, or follow from it. */
  readonly traced?: ReadonlySet<string>;
  /** The cards and wires of the circle that a wire would make. */
  readonly circle?: ReadonlySet<string>;
}

/** What a view does for its canvas. */
export interface ViewHooks {
  /** For a row that is a button of the view's own. */
  readonly onPress?: (row: CardRow) => void;
}

/** One object for a canvas's whole life, so that a new board does not redraw every item. */
export interface CanvasHandle {
  readonly project: Project;
  readonly view: string;
  readonly store: StoreApi<CanvasState>;
  /** Keeps the measures of the cards that it is given. */
  readonly observer: ResizeObserver;
  /** What is on screen. The canvas keeps these up to date. */
  now: ViewHooks & {
    readonly element: HTMLElement | null;
    readonly board: CanvasBoard;
    readonly drawing: ShownDrawing;
    readonly menu: (id: string, event: { clientX: number; clientY: number; preventDefault(): void }) => void;
    readonly toBoard: (onScreen: Point) => Point;
    /** Pans to an element, and to its `setting` as well if there is room for both. */
    readonly show?: (element: Element, setting?: Element | null) => void;
  };
}

function measureOf(body: HTMLElement): Measure {
  const rows = [...body.querySelectorAll<HTMLElement>('.card-row.ported')];
  const middles = rows.map(({ dataset, offsetTop, offsetHeight }) => [dataset.item, offsetTop + 1 + offsetHeight / 2]);
  return { height: body.offsetHeight, rowMiddles: Object.fromEntries(middles) };
}

export function createCanvas(project: Project, view: string, now: CanvasHandle['now']): CanvasHandle {
  const store = createStore<CanvasState>(() => ({ measures: new Map() }));
  const observer = new ResizeObserver((entries) => {
    const { measures } = store.getState();
    const changed = entries
      .flatMap(({ target }) => (target instanceof HTMLElement && target.offsetHeight > 0 ? target : []))
      .map((body) => [body.dataset.body ?? '', measureOf(body)] as const)
      .filter(([id, measure]) => JSON.stringify(measure) !== JSON.stringify(measures.get(id)));
    if (changed.length > 0) store.setState({ measures: new Map([...measures, ...changed]) });
  });
  return { project, view, store, observer, now };
}

export const CanvasContext: Context<CanvasHandle | undefined> = createContext<CanvasHandle | undefined>(undefined);
/** For the few items that need a text and its line from one and the same revision. */
export const BoardContext: Context<CanvasBoard | undefined> = createContext<CanvasBoard | undefined>(undefined);

export function useCanvas(): CanvasHandle {
  const canvas = use(CanvasContext);
  if (!canvas) throw new Error('This component is outside any canvas.');
  return canvas;
}

export function useCanvasState<T>(selector: (state: CanvasState) => T): T {
  return useStore(useCanvas().store, selector);
}

/** How an item stands to whatever is being dragged or traced, as class names. */
export function useStanding(id: string): string {
  return useCanvasState(({ offers, over, wire, traced, circle }) => {
    const offer = offers?.get(id);
    const names = [
      offer && offer.meaning.kind !== 'refuse' && 'takes',
      over === id && 'over',
      wire === id && 'chosen',
      traced?.has(id) && 'traced',
      circle?.has(id) && 'circled',
    ];
    return names.filter(Boolean).join(' ');
  });
}

/** Selects the line that an item stands for. */
export function choose({ project, view, store, now }: CanvasHandle, id: string): void {
  const isWire = now.drawing.wires.some((wire) => wire.id === id);
  const line = isWire && view !== 'world' ? undefined : now.board.lineOf(id);
  // A card under an owner's rules may be another's, and choosing it must not take the view there.
  const isAside =
    now.board.owner &&
    now.drawing.cards.some((card) => card.group === 'near' && (card.id === id || id.startsWith(`${card.id}:`)));
  if (line && !isAside) project.selection.select(line, view);
  else project.selection.clear();
  store.setState({
    wire: isWire ? id : undefined,
    clicked: { id, serial: project.selection.getState().selection?.serial },
  });
}

/** Opens the search for a control, under the element that has it. */
export function openSearch({ store, project }: CanvasHandle, prompt: Prompt, opener: HTMLElement): void {
  if (!mayEdit(project)) return;
  const { left, right, top, bottom } = opener.getBoundingClientRect();
  const isPort = opener.classList.contains('port');
  const from = isPort ? { x: (left + right) / 2, y: (top + bottom) / 2 } : undefined;
  store.setState({
    search: { prompt, opener, from, at: from ? { x: from.x + 44, y: from.y - 18 } : { x: left, y: bottom + 6 } },
  });
}
