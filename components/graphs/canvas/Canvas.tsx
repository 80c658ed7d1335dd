import 'reactflow/dist/base.css';
import './canvas.css';
import './items.css';
import { Camera, Maximize, Minus, Plus } from 'lucide-react';
import { type JSX, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Background, ConnectionMode, ReactFlow, ReactFlowProvider, SelectionMode, useReactFlow } from 'reactflow';
import type { Board, Card } from '../../../engine/graphs/board';
import { type Box, frameHolds, grown, holdsPoint, type Point } from '../../../engine/graphs/world/layout/frames';
import type { Direction } from '../../../engine/language/words';
import type { Node } from '../../../engine/compiler/syntax/tree';
import { useDocument, useStory } from '../../../src/studio/document';
import { flushDrafts } from '../../../src/studio/drafts';
import { moveNodes, resetPositions, usePositions } from '../../../src/studio/positions';
import { clearSelection, reveal, select, useSelectedNode } from '../../../src/studio/selection';
import { withCompose } from '../../forms/add.commands';
import { offerSelection } from '../../shell/multi-selection';
import { menuOf } from '../../shell/TopBar';
import { type MenuItem, OpenMenu } from '../../ui/Menu';
import { Button, IconButton } from '../../ui/parts';
import { FEW, MANY, useCamera, useGround, useIsDistant } from './camera';
import { Actions, type CanvasActions } from './context';
import { useFlowItems } from './flow-items';
import { CardItem, FrameItem, WireItem } from './items';
import { useLiveMarks } from './marks';
import { Minimap } from './Minimap';
import { savePicture } from './picture';
import { Sketch } from './Sketch';

export interface CanvasProps {
  readonly view: string;
  readonly board: Board;
  /** The canvas fits itself to the board whenever this changes. */
  readonly subject?: string;
  readonly toolbar?: ReactNode;
  /** Shown over a board with no cards. */
  readonly empty?: ReactNode;
  /** Cards have a handle on each side and corner, and the board has already placed those that were moved. */
  readonly compass?: boolean;
  /** A wire was dragged from a card to another, or into space. */
  readonly onJoin?: (from: string, to: string | undefined, direction: Direction, at: Point) => void;
  /** A card or row was let go over a card, row or frame. Return whether that meant something. */
  readonly onDrop?: (id: string, target: string | undefined, at: Point) => boolean;
  readonly onPress?: (id: string) => boolean;
  readonly menuFor?: (id: string) => readonly MenuItem[];
  /** Cards stay where the layout puts them. */
  readonly pinned?: boolean;
}

const NODE_TYPES = { card: CardItem, frame: FrameItem };
const EDGE_TYPES = { wire: WireItem };
const NONE: never[] = [];
const NOWHERE: Box = { x: Infinity, y: Infinity, width: 0, height: 0 };

function keepPositions(view: string, moves: readonly { id: string; position?: Point }[], merge?: string): void {
  const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });
  moveNodes(
    view,
    moves.flatMap(({ id, position }) => (position ? [[id, rounded(position)] as const] : [])),
    { merge },
  );
}

function Surface({
  view,
  board,
  subject = '',
  toolbar,
  empty,
  compass = false,
  onJoin,
  onDrop,
  onPress,
  menuFor,
  pinned,
}: CanvasProps): JSX.Element {
  const [story, selected, moved, flow] = [useStory(), useSelectedNode(), usePositions(view), useReactFlow()];
  const project = useDocument((state) => state.id);
  const [isPosing, setPosing] = useState(false);
  const [menu, setMenu] = useState<{ x: number; y: number; items: readonly MenuItem[] }>();
  const box = useRef<HTMLDivElement>(null);
  /** React Flow tells of the end of a drag, but a move by arrow key shows only among its changes. */
  const isUsingKeys = useRef(false);
  const cards = useMemo(() => {
    const placed = (card: Card): Card =>
      compass || pinned || !Object.hasOwn(moved, card.id) ? card : { ...card, ...moved[card.id] };
    return new Map(board.cards.map((card) => [card.id, placed(card)]));
  }, [board, moved, compass, pinned]);
  const drawing = useMemo(
    () => ({ cards: [...cards.values()], wires: board.wires, frames: board.frames }),
    [board, cards],
  );
  const ground = useGround(cards.size);
  const isDistant = useIsDistant();
  const isSketched = ground === 'far';
  const looks = { compass, joins: onJoin !== undefined };
  const { nodes, edges, setNodes } = useFlowItems(board, cards, isSketched ? NOWHERE : ground, looks);
  const size = (): [number, number] => [box.current?.clientWidth ?? 800, box.current?.clientHeight ?? 600];
  const fit = useCamera({ view, board, cards, compass, subject: `${project} ${subject}`, size });
  useLiveMarks(board, story, selected);

  useEffect(() => {
    offerSelection(() => nodes.flatMap(({ id, selected: isGathered }) => (isGathered && board.nodes.get(id)) || []));
    return () => offerSelection(undefined);
  }, [nodes, board]);

  const pointOf = (event: MouseEvent | TouchEvent | React.MouseEvent): Point => {
    const { clientX: x, clientY: y } = 'changedTouches' in event ? event.changedTouches[0]! : event;
    return flow.screenToFlowPosition({ x, y });
  };
  const cardAt = (point: Point, except?: string): string | undefined =>
    drawing.cards.find((card) => card.id !== except && holdsPoint(grown(card, 8), point))?.id;
  /** React Flow moves its own copy of a card before it tells of the move, and drops that copy only for a new item. */
  const putBack = (strayed: readonly { id: string }[]): void =>
    setNodes((old) =>
      old.map((item) => {
        const card = strayed.some(({ id }) => id === item.id) && cards.get(item.id);
        return card ? { ...item, position: { x: card.x, y: card.y } } : item;
      }),
    );
  const handlers: CanvasActions = {
    choose(id) {
      const node: Node | undefined = board.nodes.get(id);
      if (node) select(node, view);
    },
    press: (id) =>
      void (onPress?.(id) || (board.nodes.has(id) && withCompose(({ addInside }) => addInside(board.nodes.get(id)!)))),
    drop: (id, target) => void onDrop?.(id, target, { x: 0, y: 0 }),
    menu(id, event) {
      event.preventDefault();
      const node = board.nodes.get(id);
      if (node) select(node, view);
      const items = [
        ...(menuFor?.(id) ?? []),
        ...(node
          ? [...menuOf('Edit').slice(2), { label: 'Show in the source', run: () => reveal(node, 'menu', 'source') }]
          : [...menuOf('Add').slice(0, 8), ...menuOf('Edit').filter(({ label }) => label === 'Paste')]),
      ];
      setMenu({ x: event.clientX, y: event.clientY, items });
    },
  };
  const latest = useRef(handlers);
  useEffect(() => void (latest.current = handlers));
  const [actions] = useState<CanvasActions>(() => ({
    choose: (id) => latest.current.choose(id),
    press: (id) => latest.current.press(id),
    drop: (id, target) => latest.current.drop(id, target),
    menu: (id, event) => latest.current.menu(id, event),
  }));

  const photograph = async (): Promise<void> => {
    const isSmall = board.cards.length <= MANY;
    setPosing(isSmall);
    await new Promise((resolve) => setTimeout(resolve, 200));
    await savePicture(
      `${story.model.draft.about.title} ${view}`,
      drawing,
      isSmall ? box.current!.querySelector<HTMLElement>('.react-flow__viewport')! : undefined,
    ).finally(() => setPosing(false));
  };

  return (
    <div
      ref={box}
      className={`canvas${ground ? ' large' : ''}${compass && isDistant && !isPosing ? ' distant' : ''}`}
      role="region"
      aria-label={`The ${view} canvas`}
      onKeyDownCapture={({ key }) => (isUsingKeys.current ||= key.startsWith('Arrow'))}
      onPointerDownCapture={() => {
        isUsingKeys.current = false;
        flushDrafts();
      }}
    >
      <Actions value={actions}>
        <ReactFlow
          nodes={isSketched ? NONE : nodes}
          edges={isSketched ? NONE : edges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          minZoom={0.01}
          maxZoom={2}
          deleteKeyCode={null}
          connectionMode={ConnectionMode.Loose}
          selectionMode={SelectionMode.Partial}
          multiSelectionKeyCode="Shift"
          edgesFocusable={false}
          zoomOnDoubleClick={false}
          connectOnClick={false}
          elevateNodesOnSelect={false}
          onlyRenderVisibleElements={board.cards.length > 60 && !isPosing}
          onNodesChange={(changes) => {
            const steps = isUsingKeys.current ? changes.getByType('position').filter(({ dragging }) => !dragging) : [];
            // A card goes where the project says that it is, so one that cannot be moved stays still.
            for (const step of steps) changes.remove(step);
            setNodes((old) => changes.applyTo(old));
            if (steps.length > 0) putBack(steps);
            if (!pinned) keepPositions(view, steps, `keys ${view} ${steps.map(({ id }) => id).join()}`);
          }}
          onNodeClick={(_, { id }) => actions.choose(id)}
          onEdgeClick={(_, { id }) => actions.choose(id)}
          onKeyDown={({ key, target }) => key === 'Enter' && actions.choose((target as HTMLElement).dataset.id ?? '')}
          onPaneClick={(event) =>
            isSketched && cardAt(pointOf(event))
              ? reveal(board.nodes.get(cardAt(pointOf(event))!)!, 'sketch', view)
              : clearSelection()
          }
          onNodeContextMenu={(event, { id }) => actions.menu(id, event)}
          onEdgeContextMenu={(event, { id }) => actions.menu(id, event)}
          onPaneContextMenu={(event) => actions.menu('', event)}
          onConnectEnd={(event, { fromNode, fromHandle }) =>
            fromNode &&
            cardAt(pointOf(event)) !== fromNode.id &&
            onJoin?.(fromNode.id, cardAt(pointOf(event), fromNode.id), fromHandle!.id as Direction, pointOf(event))
          }
          onNodeDragStop={(event, node, dragged) => {
            const point = pointOf(event);
            const isHandled =
              dragged.length === 1 &&
              onDrop?.(
                node.id,
                cardAt(point, node.id) ?? board.frames.findLast((frame) => frameHolds(frame, point))?.id,
                node.position,
              );
            if (isHandled || pinned) putBack(dragged);
            else keepPositions(view, dragged);
          }}
        >
          {!ground && <Background gap={22} size={1.3} color="var(--line)" />}
          {isSketched && <Sketch board={drawing} />}
          {cards.size > FEW && (
            <Minimap board={drawing} onGo={(x, y) => void flow.setCenter(x, y, { zoom: flow.getZoom() })} />
          )}
        </ReactFlow>
      </Actions>
      {board.cards.length === 0 && <div className="canvas-empty">{empty}</div>}
      <div className="canvas-tools row wrap nokey">
        {toolbar}
        {Object.keys(moved).length > 0 && <Button onClick={() => resetPositions(view)}>Tidy</Button>}
      </div>
      <div className="canvas-zoom nokey">
        <IconButton icon={Plus} label="Zoom in" onClick={() => void flow.zoomIn()} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => void flow.zoomOut()} />
        <IconButton icon={Maximize} label="Fit to view" onClick={fit} />
        <IconButton icon={Camera} label="Export as a picture" onClick={() => void photograph()} />
      </div>
      {menu && (
        <OpenMenu key={`${menu.x} ${menu.y}`} groups={[menu.items]} at={menu} onClose={() => setMenu(undefined)} />
      )}
    </div>
  );
}

export function Canvas(props: CanvasProps): JSX.Element {
  return (
    <ReactFlowProvider>
      <Surface {...props} />
    </ReactFlowProvider>
  );
}
