import { type Dispatch, type SetStateAction, useRef } from 'react';
import type { ReactFlowProps } from 'reactflow';
import type { Point } from '../../../engine/graphs/world/layout/frames';
import { withTypeAhead } from '../../ui/type-ahead';
import { type Editor, loadEditor, withEditor } from '../editing/lazy';
import type { CanvasHandle, WireEdge } from './context';
import type { BoardNode } from './flow-items';

type FlowProps = ReactFlowProps<BoardNode, WireEdge>;

function pointerOf(event: MouseEvent | TouchEvent): Point {
  const pointer = 'changedTouches' in event ? event.changedTouches[0] : event;
  return { x: pointer?.clientX ?? 0, y: pointer?.clientY ?? 0 };
}

type LetGo = (at: Point) => void;

/** A drag may begin, and even end, before the editor has been fetched. Gives the way to let go. */
function startWire({ project }: CanvasHandle, start: (editor: Editor) => LetGo | undefined): LetGo {
  let started: { readonly letGo: LetGo | undefined } | undefined;
  const begin = (editor: Editor): LetGo | undefined => (started ??= { letGo: start(editor) }).letGo;
  withEditor(project, begin);
  return (at) => {
    if (started) return started.letGo?.(at);
    // `withEditor` has told of a failure.
    withTypeAhead(loadEditor().then((editor) => begin(editor)?.(at))).catch(() => undefined);
  };
}

/** Wires that are dragged out of ports or moved by an end, and cards that are moved by pointer or key. */
export function useDragging(
  canvas: CanvasHandle,
  moved: ReadonlyMap<string, Point>,
  setNodes: Dispatch<SetStateAction<BoardNode[]>>,
): FlowProps {
  const { project, view, store } = canvas;
  /** React Flow tells of the end of a drag, but a move by arrow key shows only among its changes. */
  const isUsingKeys = useRef(false);
  /** Ends the drag of a wire that is under way. */
  const letGoOfWire = useRef<LetGo>(undefined);

  /** On the map an open card may have pushed a card down, which is no part of where that one is kept. */
  function keepPositions(moves: readonly { id: string; position?: Point }[], merge?: string): void {
    const { board, drawing } = canvas.now;
    const points = moves.flatMap(({ id, position }) => {
      const [shown, given] = [drawing, board.drawing].map(({ cards }) => cards.find((card) => card.id === id));
      const pushed = view === 'world' && shown && given ? shown.y - (moved.get(id) ?? given).y : 0;
      return position ? [[id, { x: Math.round(position.x), y: Math.round(position.y - pushed) }] as const] : [];
    });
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
  async function letGo(card: BoardNode, all: readonly BoardNode[], at: Point): Promise<void> {
    store.setState({ over: undefined });
    const isDone = all.length === 1 && (await withEditor(project, ({ dropCard }) => dropCard(canvas, card.id, at)));
    if (isDone) await project.story.settled();
    if (isDone) putBack(all);
    else keepPositions(all);
  }

  return {
    isValidConnection: () => false,
    onConnectStart: (_, { nodeId, handleId }) => {
      letGoOfWire.current ??= startWire(canvas, ({ dragFromPort }) => dragFromPort(canvas, nodeId, handleId));
    },
    onReconnectStart: (_, { id }, fixed) => {
      letGoOfWire.current = startWire(canvas, ({ dragWireEnd }) =>
        dragWireEnd(canvas, id, fixed === 'source' ? 'to' : 'from'),
      );
    },
    onReconnect: () => undefined,
    onConnectEnd: (event) => {
      letGoOfWire.current?.(pointerOf(event));
      letGoOfWire.current = undefined;
    },
    onNodeDrag:
      view === 'world'
        ? undefined
        : (event, { id }) => withEditor(project, ({ carryCard }) => carryCard(canvas, id, pointerOf(event))),
    onNodeDragStop: (event, card, all) => void letGo(card, all, pointerOf(event)),
    onKeyDownCapture: ({ key }) => (isUsingKeys.current ||= key.startsWith('Arrow')),
    onPointerDownCapture: () => (isUsingKeys.current = false),
    onNodesChange(changes) {
      const steps = isUsingKeys.current ? changes.getByType('position').filter(({ dragging }) => !dragging) : [];
      // A card goes where the project says that it is.
      for (const step of steps) changes.remove(step);
      setNodes((items) => changes.applyTo(items));
      if (steps.length === 0) return;
      putBack(steps);
      keepPositions(steps, `keys ${view} ${steps.map(({ id }) => id).join()}`);
    },
  };
}
