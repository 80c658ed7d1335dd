import { type Dispatch, type SetStateAction, useLayoutEffect, useState } from 'react';
import { Position } from 'reactflow';
import type { Board, Card, Frame, Wire } from '../../../engine/graphs/board';
import { boundsOf, type Box, grown, overlap } from '../../../engine/graphs/world/layout/frames';
import { type CardNode, type FrameNode, handlesOf, type WireEdge } from './context';

/** A board as React Flow's nodes and edges. */

export type BoardNode = CardNode | FrameNode;

interface Looks {
  readonly compass: boolean;
  readonly joins: boolean;
}

const HANDLE_SIZE = 12;
/** How far a bowed wire or a label may stray from the cards that it joins. */
const WIRE_REACH = 120;

function sized({ x, y, width, height }: Box): Pick<BoardNode, 'position' | 'width' | 'height' | 'measured'> {
  return { position: { x, y }, width, height, measured: { width, height } };
}

function cardNode(card: Card, { compass, joins }: Looks): CardNode {
  const handles = handlesOf(compass).map(([id, [across, down]]) => ({
    id,
    type: 'source' as const,
    position: Position.Top,
    x: across * card.width - HANDLE_SIZE / 2,
    y: down * card.height - HANDLE_SIZE / 2,
    width: HANDLE_SIZE,
    height: HANDLE_SIZE,
  }));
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

function wireEdge(wire: Wire, cards: ReadonlyMap<string, Card>): WireEdge {
  const { id, from: source, to: target } = wire;
  const ariaLabel = `From ${cards.get(source)!.title} to ${cards.get(target)!.title}`;
  return { id, type: 'wire', ariaLabel, source, target, sourceHandle: 'east', targetHandle: 'east', data: { wire } };
}

const contentOf = ({ data }: BoardNode | WireEdge): object => {
  if (!data) return {};
  if ('card' in data) return data.card;
  return 'frame' in data ? data.frame : data.wire;
};

/** Keeps each item that is equal to the one before, so that React Flow redraws only what changed. */
function settle<T extends BoardNode | WireEdge>(before: readonly T[], after: readonly T[]): T[] {
  const known = new Map(before.map((item) => [item.id, item]));
  return after.map((item) => {
    const old = known.get(item.id);
    if (!old) return item;
    const isSame = contentOf(old) === contentOf(item) || JSON.stringify(old.data) === JSON.stringify(item.data);
    return isSame ? old : { ...item, selected: old.selected };
  });
}

/**
 * Only what is near `ground` is handed over, since React Flow looks at all that it has on every frame of a pan.
 * Cards that are gathered or being dragged stay, wherever they are.
 */
export function useFlowItems(
  { wires, frames }: Board,
  cards: ReadonlyMap<string, Card>,
  ground: Box | undefined,
  { compass, joins }: Looks,
): { nodes: BoardNode[]; edges: WireEdge[]; setNodes: Dispatch<SetStateAction<BoardNode[]>> } {
  const [nodes, setNodes] = useState<BoardNode[]>([]);
  const [edges, setEdges] = useState<WireEdge[]>([]);
  useLayoutEffect(() => {
    const isNear = (box: Box): boolean => !ground || overlap(box, ground);
    const reach = ground && grown(ground, WIRE_REACH);
    const near = wires.filter(({ from, to }) => {
      const [start, end] = [cards.get(from), cards.get(to)];
      return start && end && (!reach || overlap(boundsOf([start, end]), reach));
    });
    const ends = new Set(near.flatMap(({ from, to }) => [from, to]));
    // oxlint-disable-next-line react/set-state-in-effect -- React Flow's items also change as they are dragged, so they are state.
    setNodes((old) => {
      const held = new Set(old.filter(({ selected, dragging }) => selected || dragging).map(({ id }) => id));
      const shown = [...cards.values()].filter((card) => isNear(card) || ends.has(card.id) || held.has(card.id));
      return settle(old, [
        ...frames.filter(isNear).map(frameNode),
        ...shown.map((card) => cardNode(card, { compass, joins })),
      ]);
    });
    setEdges((old) =>
      settle(
        old,
        [...new Map(near.map((wire) => [wire.id, wire])).values()].map((wire) => wireEdge(wire, cards)),
      ),
    );
  }, [wires, frames, cards, ground, compass, joins]);
  return { nodes, edges, setNodes };
}
