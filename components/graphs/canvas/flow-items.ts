import {
  type Dispatch,
  type SetStateAction,
  startTransition,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import { type NodeHandle, Position } from 'reactflow';
import { shallow } from 'zustand/shallow';
import type { Card, Drawing, Frame, Wire } from '../../../engine/graphs/board';
import { boundsOf, type Box, grown, overlap } from '../../../engine/graphs/world/layout/frames';
import { type CardNode, type FrameNode, handlesOf, LANDING, type WireEdge } from './context';

/** A board as React Flow's nodes and edges. */

export type BoardNode = CardNode | FrameNode;

interface Looks {
  readonly compass: boolean;
  readonly joins: boolean;
}

const HANDLE_SIZE = 12;
/** How far a bowed wire or a label may stray from the cards that it joins. */
const WIRE_REACH = 120;
/** A jump across a large board brings in its cards this many at a time, so that the page is never held for long. */
const CARDS_AT_ONCE = 8;

function sized({ x, y, width, height }: Box): Pick<BoardNode, 'position' | 'width' | 'height' | 'measured'> {
  return { position: { x, y }, width, height, measured: { width, height } };
}

function cardNode(card: Card, { compass, joins }: Looks): CardNode {
  const handles = handlesOf(compass).map(([id, [across, down]]): NodeHandle => ({
    id,
    type: 'source',
    position: Position.Top,
    x: across * card.width - HANDLE_SIZE / 2,
    y: down * card.height - HANDLE_SIZE / 2,
    width: HANDLE_SIZE,
    height: HANDLE_SIZE,
  }));
  if (joins)
    handles.push({
      id: LANDING,
      type: 'target',
      position: Position.Top,
      x: 0,
      y: 0,
      width: card.width,
      height: card.height,
    });
  return { id: card.id, type: 'card', ...sized(card), handles, ariaLabel: card.title, data: { card, compass, joins } };
}

function frameNode(frame: Frame): FrameNode {
  return {
    id: `frame ${frame.id}`,
    type: 'frame',
    ...sized(frame),
    handles: [],
    zIndex: -1,
    draggable: false,
    selectable: false,
    focusable: false,
    data: { frame },
  };
}

function wireEdge(wire: Wire, from: Card, to: Card): WireEdge {
  const ends = { source: from.id, target: to.id, sourceHandle: 'east', targetHandle: 'east' };
  return { id: wire.id, type: 'wire', ariaLabel: `From ${from.title} to ${to.title}`, ...ends, data: { wire } };
}

const contentOf = (node: BoardNode): Card | Frame => (node.type === 'card' ? node.data.card : node.data.frame);

// React Flow redraws only the items that are new objects.

function reusingNodes(before: readonly BoardNode[], after: readonly BoardNode[]): BoardNode[] {
  const known = new Map(before.map((node) => [node.id, node]));
  return after.map((node) => {
    const old = known.get(node.id);
    if (!old) return node;
    if (shallow(contentOf(old), contentOf(node))) return old;
    const { selected, dragging } = old;
    return { ...node, selected, dragging, position: dragging ? old.position : node.position };
  });
}

function reusingEdges(before: readonly WireEdge[], after: readonly WireEdge[]): WireEdge[] {
  const known = new Map(before.map((edge) => [edge.id, edge]));
  return after.map((edge) => {
    const old = known.get(edge.id);
    return old && old.data?.wire === edge.data?.wire && old.ariaLabel === edge.ariaLabel ? old : edge;
  });
}

/** The part of a drawing that React Flow is to have. */
interface NearItems {
  readonly cards: ReadonlySet<Card>;
  readonly frames: readonly Frame[];
  readonly edges: readonly WireEdge[];
}

function itemsNear({ wires, frames }: Drawing, byId: ReadonlyMap<string, Card>, ground?: Box): NearItems {
  const isNear = (box: Box): boolean => !ground || overlap(box, ground);
  const reach = ground && grown(ground, WIRE_REACH);
  const near = new Set([...byId.values()].filter(isNear));
  const edges = new Map<string, WireEdge>();
  for (const wire of wires) {
    const from = byId.get(wire.from);
    const to = byId.get(wire.to);
    if (!from || !to || (reach && !overlap(boundsOf([from, to]), reach))) continue;
    edges.set(wire.id, wireEdge(wire, from, to));
    near.add(from).add(to);
  }
  return { cards: near, frames: frames.filter(isNear), edges: [...edges.values()] };
}

function cardsLacking(nodes: readonly BoardNode[], { cards }: NearItems): Card[] {
  const ids = new Set(nodes.map(({ id }) => id));
  return [...cards].filter(({ id }) => !ids.has(id));
}

/** A pan brings in few cards, and those out of sight, so only a jump leaves any to wait. */
function cardsToWait(nodes: readonly BoardNode[], near: NearItems): Card[] {
  const lacking = cardsLacking(nodes, near);
  return lacking.length > near.cards.size / 2 ? lacking.slice(CARDS_AT_ONCE) : [];
}

/**
 * Only what is near `ground` is handed over, since React Flow looks at all that it has on every frame of a pan.
 * Cards that are selected or being dragged stay, wherever they are.
 */
export function useFlowItems(
  drawing: Drawing,
  ground: Box | undefined,
  { compass, joins }: Looks,
): { nodes: BoardNode[]; edges: WireEdge[]; setNodes: Dispatch<SetStateAction<BoardNode[]>> } {
  const [nodes, setNodes] = useState<BoardNode[]>([]);
  const [edges, setEdges] = useState<WireEdge[]>([]);
  const byId = useMemo(() => new Map(drawing.cards.map((card) => [card.id, card])), [drawing.cards]);
  const near = useMemo(() => itemsNear(drawing, byId, ground), [drawing, byId, ground]);

  const handOver = useEffectEvent(() => {
    const nextNodes = (old: BoardNode[]): BoardNode[] => {
      const waiting = new Set(ground && cardsToWait(old, near));
      const held = new Set(old.filter(({ selected, dragging }) => selected || dragging).map(({ id }) => id));
      const shown = [...byId.values()].filter(
        (card) => (near.cards.has(card) && !waiting.has(card)) || held.has(card.id),
      );
      return reusingNodes(old, [
        ...near.frames.map(frameNode),
        ...shown.map((card) => cardNode(card, { compass, joins })),
      ]);
    };
    const update = (): void => {
      setNodes(nextNodes);
      setEdges((old) => reusingEdges(old, near.edges));
    };
    // On a large board, the page is let go between drawing its panels and drawing its cards.
    if (ground) startTransition(update);
    else update();
  });
  useLayoutEffect(() => handOver(), [near, compass, joins]);
  const isWaiting = useEffectEvent(() => cardsLacking(nodes, near).length > 0);
  useEffect(() => {
    if (!isWaiting()) return;
    const frame = requestAnimationFrame(() => handOver());
    return () => cancelAnimationFrame(frame);
  }, [nodes]);
  return { nodes, edges, setNodes };
}
