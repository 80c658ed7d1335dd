import 'reactflow/dist/base.css';
import './canvas.css';
import { Camera, Maximize, Minus, Plus } from 'lucide-react';
import { type JSX, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import {
  Background,
  ConnectionMode,
  Position,
  ReactFlow,
  ReactFlowProvider,
  SelectionMode,
  useReactFlow,
} from 'reactflow';
import type { Board, Card } from '../../../engine/graphs/board';
import { boundsOf, frameHolds, grown, holdsPoint, type Point } from '../../../engine/graphs/world/layout/frames';
import type { Direction } from '../../../engine/language/words';
import type { Node } from '../../../engine/syntax/tree';
import { motionIsReduced } from '../../../src/store/appearance';
import { useDocument, useStory } from '../../../src/store/document';
import { flushDrafts } from '../../../src/store/drafts';
import { moveNodes, resetPositions, usePositions } from '../../../src/store/positions';
import { clearSelection, reveal, select, useSelectedNode, useSelection } from '../../../src/store/selection';
import { addInside } from '../../forms/compose';
import { offerSelection } from '../../shell/editing';
import { menuOf } from '../../shell/TopBar';
import { Button, IconButton, Menu, type MenuItem } from '../../ui/parts';
import { Actions, type CanvasActions, type CardNode, type FrameNode, HANDLES, type WireEdge } from './context';
import { CardItem, FrameItem, WireItem } from './items';
import { itemsFor, useLiveMarks } from './marks';
import { fitting, Minimap, savePicture, Sketch } from './Sketch';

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
/** Past this many cards, a far zoom is drawn as one picture. */
const [MANY, FAR, READABLE] = [120, 0.42, 0.7];
const TOOLBAR = 48;
const NONE: never[] = [];

/** Keeps each item that is equal to the one before, so that React Flow redraws only what changed. */
function settle<T extends { id: string; data?: unknown; selected?: boolean }>(
  before: readonly T[],
  after: readonly T[],
  isMoved: (old: T, next: T) => boolean = () => false,
): T[] {
  const known = new Map(before.map((item) => [item.id, item]));
  return after.map((item) => {
    const old = known.get(item.id);
    return old && !isMoved(old, item) && JSON.stringify(old.data) === JSON.stringify(item.data)
      ? old
      : { ...item, selected: old?.selected };
  });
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
  const [serial, loads] = [useSelection(({ selection }) => selection?.serial), useDocument((state) => state.id)];
  const [nodes, setNodes] = useState<(CardNode | FrameNode)[]>([]);
  const [edges, setEdges] = useState<WireEdge[]>([]);
  const [isFar, setFar] = useState(false);
  const [isPosing, setPosing] = useState(false);
  const [menu, setMenu] = useState<{ x: number; y: number; items: readonly MenuItem[] }>();
  const box = useRef<HTMLDivElement>(null);
  const isSketched = isFar && board.cards.length > MANY;
  const joins = onJoin !== undefined;
  const size = (): [number, number] => [box.current?.clientWidth ?? 800, box.current?.clientHeight ?? 600];
  const placed = (card: Card): Card =>
    compass || pinned || !Object.hasOwn(moved, card.id) ? card : { ...card, ...moved[card.id] };
  useLiveMarks(board, story, selected);

  useLayoutEffect(() => {
    const cards = board.cards.map((card): CardNode => {
      const { x, y } = compass || pinned || !Object.hasOwn(moved, card.id) ? card : moved[card.id]!;
      const handles = Object.entries(HANDLES)
        .slice(0, compass ? undefined : 1)
        .map(([id, [across, down]]) => ({
          id,
          type: 'source' as const,
          position: Position.Top,
          x: across * card.width - 6,
          y: down * card.height - 6,
          width: 12,
          height: 12,
        }));
      return {
        id: card.id,
        type: 'card',
        position: { x, y },
        width: card.width,
        height: card.height,
        measured: { width: card.width, height: card.height },
        handles,
        ariaLabel: card.title,
        data: { card, compass, joins },
      };
    });
    const frames = board.frames.map((frame): FrameNode => ({
      id: `frame ${frame.id}`,
      type: 'frame',
      position: { x: frame.x, y: frame.y },
      width: frame.width,
      height: frame.height,
      measured: { width: frame.width, height: frame.height },
      handles: [],
      zIndex: -1,
      draggable: false,
      selectable: false,
      focusable: false,
      data: { frame },
    }));
    // oxlint-disable-next-line react/set-state-in-effect -- React Flow's items also change as they are dragged, so they are state.
    setNodes((old) =>
      settle(old, [...frames, ...cards], (a, b) => a.position.x !== b.position.x || a.position.y !== b.position.y),
    );
    setEdges((old) =>
      settle(old, [
        ...new Map(
          board.wires.map((wire): [string, WireEdge] => [
            wire.id,
            {
              id: wire.id,
              type: 'wire',
              source: wire.from,
              target: wire.to,
              sourceHandle: 'east',
              targetHandle: 'east',
              data: { wire },
            },
          ]),
        ).values(),
      ]),
    );
  }, [board, moved, compass, pinned, joins]);

  const fit = (least = 0): void => {
    const [width, height] = size();
    const bounds = grown((least > 0 && board.focus) || boundsOf([...board.cards.map(placed), ...board.frames]), 20);
    const whole = fitting(bounds, width, height - TOOLBAR);
    const first = board.cards.find(({ note }) => note?.includes('start')) ?? board.cards[0];
    const near =
      compass && first
        ? fitting(grown(first, 400), width, height - TOOLBAR, least)
        : { zoom: least, x: -bounds.x * least, y: -bounds.y * least };
    const viewport = whole.zoom >= least || (compass && board.cards.length <= MANY) ? whole : near;
    void flow.setViewport({ ...viewport, y: viewport.y + TOOLBAR });
    setFar(viewport.zoom < FAR);
  };
  // oxlint-disable-next-line react/exhaustive-deps -- Fitting on every change would fight the designer's own panning.
  useEffect(() => fit(READABLE), [subject, loads, board.cards.length > 0]);

  useEffect(() => {
    const [id] = itemsFor(board, selected);
    const found = board.cards.find((card) => card.id === id || card.rows.some((row) => row.id === id));
    if (!found || useSelection.getState().selection?.by === view) return;
    const [card, { x, y, zoom }, [width, height]] = [placed(found), flow.getViewport(), size()];
    const isInView =
      card.x * zoom + x > 0 &&
      (card.x + card.width) * zoom + x < width &&
      card.y * zoom + y > TOOLBAR &&
      (card.y + card.height) * zoom + y < height;
    if (!isInView || isSketched)
      void flow.setCenter(card.x + card.width / 2, card.y + card.height / 2, {
        zoom: isSketched ? 0.8 : zoom,
        duration: motionIsReduced() ? 0 : 200,
      });
    // oxlint-disable-next-line react/exhaustive-deps -- Only a new act of selecting moves the view.
  }, [serial]);

  useEffect(() => {
    offerSelection(() => nodes.flatMap(({ id, selected: isGathered }) => (isGathered && board.nodes.get(id)) || []));
    return () => offerSelection(undefined);
  }, [nodes, board]);

  const pointOf = (event: MouseEvent | TouchEvent | React.MouseEvent): Point => {
    const { clientX: x, clientY: y } = 'changedTouches' in event ? event.changedTouches[0]! : event;
    return flow.screenToFlowPosition({ x, y });
  };
  const cardAt = (point: Point, except?: string): string | undefined =>
    board.cards.find((card) => card.id !== except && holdsPoint(grown(placed(card), 8), point))?.id;
  const handlers: CanvasActions = {
    choose(id) {
      const node: Node | undefined = board.nodes.get(id);
      if (node) select(node, view);
    },
    press: (id) => void (onPress?.(id) || (board.nodes.has(id) && addInside(board.nodes.get(id)!))),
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
      board,
      isSmall ? box.current!.querySelector<HTMLElement>('.react-flow__viewport')! : undefined,
    ).finally(() => setPosing(false));
  };

  return (
    <div
      ref={box}
      className="canvas"
      role="region"
      aria-label={`The ${view} canvas`}
      onPointerDownCapture={flushDrafts}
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
          onNodesChange={(changes) => setNodes((old) => changes.applyTo(old))}
          onMove={(_, { zoom }) => setFar(zoom < FAR)}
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
            const home = new Map(board.cards.map((card) => [card.id, placed(card)]));
            if (isHandled || pinned)
              setNodes((old) =>
                old.map((item) =>
                  dragged.some(({ id }) => id === item.id)
                    ? { ...item, position: { x: home.get(item.id)!.x, y: home.get(item.id)!.y } }
                    : item,
                ),
              );
            else
              moveNodes(
                view,
                dragged.map(({ id, position }) => [id, { x: Math.round(position.x), y: Math.round(position.y) }]),
              );
          }}
        >
          {!isSketched && <Background gap={22} size={1.3} color="var(--line)" />}
          {isSketched && <Sketch board={board} />}
          {board.cards.length > 4 && (
            <Minimap board={board} size={size} onGo={(x, y) => void flow.setCenter(x, y, { zoom: flow.getZoom() })} />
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
        <IconButton icon={Maximize} label="Fit to view" onClick={() => fit()} />
        <IconButton icon={Camera} label="Export as a picture" onClick={() => void photograph()} />
      </div>
      {menu && (
        <Menu key={`${menu.x} ${menu.y}`} groups={[menu.items]} onClose={() => setMenu(undefined)}>
          <span style={{ position: 'fixed', left: menu.x, top: menu.y }} />
        </Menu>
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
