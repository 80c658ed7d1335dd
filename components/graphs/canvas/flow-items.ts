import {
  type Dispatch,
  type SetStateAction,
  startTransition,
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import { type NodeHandle, Position } from 'reactflow';
import { shallow } from 'zustand/shallow';
import type { Card, Frame } from '../../../engine/graphs/board';
import { coursesOf, facing } from '../../../engine/graphs/layout/wiring';
import { boundsOf, type Box, grown, overlap } from '../../../engine/graphs/world/layout/frames';
import type { CardNode, FrameNode, ShownCard, ShownDrawing, WireEdge } from './context';
import { compassId, portId, portsOf } from './ports';

/** A board as React Flow's nodes and edges. */

export type BoardNode = CardNode | FrameNode;

const HANDLE_SIZE = 12;
/** How far a bowed wire or a label may stray from the cards that it joins. */
const WIRE_REACH = 120;
/** A jump across a large board brings in its cards this many at a time, so that the page is never held for long. */
const CARDS_AT_ONCE = 8;

function sized({ x, y, width, height }: Box): Pick<BoardNode, 'position' | 'width' | 'height' | 'measured'> {
  return { position: { x, y }, width, height, measured: { width, height } };
}

function cardNode(card: ShownCard, compass: boolean): CardNode {
  const handles = portsOf(card, compass).map(({ id, x, y }): NodeHandle => ({
    id,
    type: 'source',
    position: x > 0 ? Position.Right : Position.Left,
    x: x - HANDLE_SIZE / 2,
    y: y - HANDLE_SIZE / 2,
    width: HANDLE_SIZE,
    height: HANDLE_SIZE,
  }));
  const className = card.isWaiting ? 'waiting' : undefined;
  return {
    id: card.id,
    type: 'card',
    ...sized(card),
    handles,
    className,
    ariaLabel: card.title,
    data: { card, compass },
  };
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

function handleFor(
  card: ShownCard,
  other: ShownCard,
  side: 'in' | 'out',
  row: string | undefined,
  compass: boolean,
): string | undefined {
  if (compass) return compassId(facing(card, other));
  return portId(side, card.rows.find(({ id }) => id === row)?.[side] && row);
}

function wireEdge(data: NonNullable<WireEdge['data']>, compass: boolean): WireEdge {
  const { wire, from, to } = data;
  return {
    id: wire.id,
    type: 'wire',
    ariaLabel: `From ${from.title} to ${to.title}`,
    // Wires stand before the cards in the page, so they are reached from their cards and not by Tab.
    domAttributes: { tabIndex: -1 },
    source: from.id,
    target: to.id,
    sourceHandle: handleFor(from, to, 'out', wire.fromRow, compass),
    targetHandle: handleFor(to, from, 'in', wire.toRow, compass),
    data,
  };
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

const looksOf = ({ ariaLabel, sourceHandle, targetHandle, data }: WireEdge): string =>
  JSON.stringify([ariaLabel, sourceHandle, targetHandle, data?.course]);

function reusingEdges(before: readonly WireEdge[], after: readonly WireEdge[]): WireEdge[] {
  const known = new Map(before.map((edge) => [edge.id, edge]));
  return after.map((edge) => {
    const old = known.get(edge.id);
    return old && looksOf(old) === looksOf(edge) && old.data?.wire === edge.data?.wire ? old : edge;
  });
}

/** The part of a drawing that React Flow is to have. */
interface NearItems {
  readonly cards: ReadonlySet<Card>;
  readonly frames: readonly Frame[];
  readonly edges: readonly WireEdge[];
}

function itemsNear(
  { wires, frames }: ShownDrawing,
  byId: ReadonlyMap<string, ShownCard>,
  compass: boolean,
  ground?: Box,
): NearItems {
  const isNear = (box: ShownCard | Frame): boolean => !ground || (overlap(box, ground) && !('isWaiting' in box));
  const reach = ground && grown(ground, WIRE_REACH);
  const near = new Set([...byId.values()].filter(isNear));
  const joins = wires.flatMap((wire) => {
    const from = byId.get(wire.from);
    const to = byId.get(wire.to);
    const isShown = from && to && !from.isWaiting && !to.isWaiting && (!reach || overlap(boundsOf([from, to]), reach));
    return isShown ? { wire, from, to } : [];
  });
  for (const { from, to } of joins) near.add(from).add(to);
  const placed = new Map([...near].filter(({ isWaiting }) => !isWaiting).map((card) => [card.id, card]));
  const courses = coursesOf(
    joins.map(({ wire }) => wire),
    placed,
  );
  const edges = joins.flatMap((join) => {
    const course = courses.get(join.wire.id);
    return course ? wireEdge({ ...join, course }, compass) : [];
  });
  return { cards: near, frames: frames.filter(isNear), edges };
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
  latest: ShownDrawing,
  ground: Box | undefined,
  compass: boolean,
): { nodes: BoardNode[]; edges: WireEdge[]; setNodes: Dispatch<SetStateAction<BoardNode[]>> } {
  const [nodes, setNodes] = useState<BoardNode[]>([]);
  const [edges, setEdges] = useState<WireEdge[]>([]);
  // An edit changes a board in several steps, and a large one has its wires routed only once they have all come.
  const deferred = useDeferredValue(latest);
  const drawing = ground ? deferred : latest;
  const byId = useMemo(() => new Map(drawing.cards.map((card) => [card.id, card])), [drawing.cards]);
  const near = useMemo(() => itemsNear(drawing, byId, compass, ground), [drawing, byId, compass, ground]);

  const handOver = useEffectEvent(() => {
    const nextNodes = (old: BoardNode[]): BoardNode[] => {
      const waiting = new Set(ground && cardsToWait(old, near));
      const held = new Set(old.filter(({ selected, dragging }) => selected || dragging).map(({ id }) => id));
      const shown = [...byId.values()].filter(
        (card) => (near.cards.has(card) && !waiting.has(card)) || held.has(card.id),
      );
      return reusingNodes(old, [...near.frames.map(frameNode), ...shown.map((card) => cardNode(card, compass))]);
    };
    const update = (): void => {
      setNodes(nextNodes);
      setEdges((old) => reusingEdges(old, near.edges));
    };
    // On a large board, the page is let go between drawing its panels and drawing its cards.
    if (ground) startTransition(update);
    else update();
  });
  useLayoutEffect(() => handOver(), [near]);
  const isWaiting = useEffectEvent(() => cardsLacking(nodes, near).length > 0);
  useEffect(() => {
    if (!isWaiting()) return;
    const frame = requestAnimationFrame(() => handOver());
    return () => cancelAnimationFrame(frame);
  }, [nodes]);
  return { nodes, edges, setNodes };
}
