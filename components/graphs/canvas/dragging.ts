import { type Dispatch, type SetStateAction, useRef } from 'react';
import { type ReactFlowProps, useReactFlow } from 'reactflow';
import type { EditableBoard } from '../../../engine/graphs/queries';
import { frameHolds, grown, type Point } from '../../../engine/graphs/world/layout/frames';
import type { Args } from '../../../engine/service/protocol';
import { useProject } from '../../studio/context';
import { withTypeAhead } from '../../ui/type-ahead';
import type { CanvasBoard } from './board';
import { CARD_MARGIN, directionOf, type WireEdge } from './context';
import type { BoardNode } from './flow-items';
import { carryOut } from './meanings';

type Item = Args<'meaningOfDrop'>['dragged'];
type FlowProps = ReactFlowProps<BoardNode, WireEdge>;

interface Parts {
  readonly view: string;
  readonly board: CanvasBoard;
  readonly edits: EditableBoard | undefined;
  readonly setNodes: Dispatch<SetStateAction<BoardNode[]>>;
}

export interface Dragging {
  /** Says whether anything came of it. */
  dropRow(id: string, target: string): Promise<boolean>;
  readonly flowProps: FlowProps;
}

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** Wires that are dragged out of cards, and cards that are moved by pointer or key. */
export function useDragging({ view, board, edits: on, setNodes }: Parts): Dragging {
  const [project, flow] = [useProject(), useReactFlow<BoardNode, WireEdge>()];
  /** React Flow tells of the end of a drag, but a move by arrow key shows only among its changes. */
  const isUsingKeys = useRef(false);
  const itemOf = (id: string): Item => ({ id, node: board.lineOf(id) });

  async function join(from: string, handle: string | null | undefined, to: Item | undefined): Promise<void> {
    const direction = directionOf(handle);
    if (!on || !direction) return;
    const meaning = project.story.ask('meaningOfJoin', { on, from: itemOf(from), to, direction });
    await carryOut(project, await (to ? meaning : withTypeAhead(meaning)));
  }

  async function drop(id: string, target: Item | undefined, rise: number): Promise<boolean> {
    const meaning = on && (await project.story.ask('meaningOfDrop', { on, dragged: itemOf(id), target, rise }));
    return carryOut(project, meaning);
  }

  /** The card under the pointer, or else the innermost frame. */
  function targetOf(event: MouseEvent | TouchEvent, dragged: string): Item | undefined {
    const pointer = 'changedTouches' in event ? event.changedTouches[0] : event;
    if (!pointer) return undefined;
    const point = flow.screenToFlowPosition({ x: pointer.clientX, y: pointer.clientY });
    const near = flow.getIntersectingNodes(grown({ ...point, width: 0, height: 0 }, CARD_MARGIN));
    const target =
      near.find(({ id, type }) => type === 'card' && id !== dragged) ??
      board.drawing.frames.findLast((frame) => frameHolds(frame, point));
    return target && itemOf(target.id);
  }

  function keepPositions(moves: readonly { id: string; position?: Point }[], merge?: string): void {
    const points = moves.flatMap(({ id, position }) => (position ? [[id, rounded(position)] as const] : []));
    project.edits.moveNodes(view, points, { merge });
  }

  /** React Flow moves its own copy of a card before it tells of the move, and drops that copy only for a new item. */
  function putBack(strayed: readonly { id: string }[]): void {
    const ids = new Set(strayed.map(({ id }) => id));
    setNodes((items) =>
      items.map((item) =>
        item.type === 'card' && ids.has(item.id) && !item.dragging
          ? { ...item, position: { x: item.data.card.x, y: item.data.card.y } }
          : item,
      ),
    );
  }

  /** The cards stay where they were let go until the board shows what came of it. */
  async function letGo(card: BoardNode, all: readonly BoardNode[], target: Item | undefined): Promise<void> {
    const mayMeanMore = all.length === 1 && (target !== undefined || board.isPinned);
    const isDone =
      mayMeanMore && card.type === 'card' && (await drop(card.id, target, card.data.card.y - card.position.y));
    if (isDone) await project.story.settled();
    if (isDone || board.isPinned) putBack(all);
    else keepPositions(all);
  }

  return {
    dropRow: (id, target) => drop(id, itemOf(target), 0),
    flowProps: {
      isValidConnection: ({ source, target }) => source !== target,
      onConnect: ({ source, sourceHandle, target }) => void join(source, sourceHandle, itemOf(target)),
      onConnectEnd: (_, { fromHandle, toNode }) => {
        if (fromHandle && !toNode) void join(fromHandle.nodeId, fromHandle.id, undefined);
      },
      onNodeDragStop: (event, card, all) => void letGo(card, all, targetOf(event, card.id)),
      onKeyDownCapture: ({ key }) => (isUsingKeys.current ||= key.startsWith('Arrow')),
      onPointerDownCapture: () => (isUsingKeys.current = false),
      onNodesChange(changes) {
        const steps = isUsingKeys.current ? changes.getByType('position').filter(({ dragging }) => !dragging) : [];
        // A card goes where the project says that it is, so one that cannot be moved stays still.
        for (const step of steps) changes.remove(step);
        setNodes((items) => changes.applyTo(items));
        if (steps.length === 0) return;
        putBack(steps);
        if (!board.isPinned) keepPositions(steps, `keys ${view} ${steps.map(({ id }) => id).join()}`);
      },
    },
  };
}
