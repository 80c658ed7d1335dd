import 'reactflow/dist/base.css';
import './canvas.css';
import './items.css';
import { Camera, Maximize, Minus, Plus } from 'lucide-react';
import { type JSX, type MouseEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import {
  Background,
  ConnectionMode,
  ReactFlow,
  ReactFlowProvider,
  SelectionMode,
  useConnection,
  useReactFlow,
} from 'reactflow';
import type { Card, CardRow, Drawing } from '../../../engine/graphs/board';
import type { EditableBoard } from '../../../engine/graphs/queries';
import { type Box, grown, holdsPoint, type Point } from '../../../engine/graphs/world/layout/frames';
import type { NodeRef } from '../../../engine/service/references';
import { withCompose } from '../../forms/commands';
import { useCommands } from '../../studio/commands';
import { useProject } from '../../studio/context';
import { type MenuItem, OpenMenu } from '../../ui/Menu';
import { Button, IconButton } from '../../ui/parts';
import { type CanvasBoard, type CanvasRequest, usePositions } from './board';
import { FEW, MANY, useCamera, useGround, useIsDistant } from './camera';
import { Actions, CARD_MARGIN, useStableActions } from './context';
import { useDragging } from './dragging';
import { useFlowItems } from './flow-items';
import { CardItem, FrameItem, WireItem } from './items';
import { MarksContext, type MarksStore, useMarksStore } from './marks';
import { Minimap } from './Minimap';
import { useMultiSelection } from './multi-selection';
import { savePicture } from './picture';
import { Sketch } from './Sketch';

export interface CanvasProps {
  readonly request: CanvasRequest;
  /** What `useBoard` gives for the request. */
  readonly board: CanvasBoard | undefined;
  /** Whose rules say what a join or a drop means. Left out, they mean nothing. */
  readonly edits?: EditableBoard;
  readonly toolbar?: ReactNode;
  /** Shown over a board with no cards. */
  readonly empty?: ReactNode;
  /** Left out, a button on a card adds something inside its line. */
  readonly onPress?: (row: CardRow) => void;
  readonly menuFor?: (id: string) => readonly MenuItem[];
}

const NODE_TYPES = { card: CardItem, frame: FrameItem };
const EDGE_TYPES = { wire: WireItem };
const NONE: never[] = [];
const NOWHERE: Box = { x: Infinity, y: Infinity, width: 0, height: 0 };
const BLANK: CanvasBoard = {
  subject: '',
  isPinned: true,
  focus: undefined,
  owner: undefined,
  lineOf: () => undefined,
  drawing: { cards: [], wires: [], frames: [] },
};

function withPositions(drawing: Drawing, moved: ReadonlyMap<string, Point>): Drawing {
  const placed = (card: Card): Card => (moved.has(card.id) ? { ...card, ...moved.get(card.id) } : card);
  return moved.size > 0 ? { ...drawing, cards: drawing.cards.map(placed) } : drawing;
}

/** Gives the items of the context menu for a line, or for the background. */
function useStandardMenu(): (line: NodeRef | undefined) => MenuItem[] {
  const [{ selection }, commands] = [useProject(), useCommands()];
  return (line) =>
    line
      ? [
          ...commands('Edit').filter(({ id }) => id !== 'undo' && id !== 'redo'),
          { label: 'Show in the source', run: () => selection.reveal(line, 'menu', 'source') },
        ]
      : [...commands('Add').slice(0, 8), ...commands('Edit').filter(({ id }) => id === 'paste')];
}

function Surface(props: CanvasProps & { readonly marks: MarksStore }): JSX.Element {
  const { request, board = BLANK, edits, toolbar, empty, onPress, menuFor, marks } = props;
  const [{ view }, { lineOf, isPinned }] = [request, board];
  const [project, flow, moved, standardMenu] = [useProject(), useReactFlow(), usePositions(view), useStandardMenu()];
  const { selection } = project;
  const [isPosing, setPosing] = useState(false);
  const [menu, setMenu] = useState<{ x: number; y: number; items: readonly MenuItem[] }>();
  const box = useRef<HTMLDivElement>(null);

  const drawing = useMemo(
    () => (isPinned ? board.drawing : withPositions(board.drawing, moved)),
    [board.drawing, moved, isPinned],
  );
  const count = drawing.cards.length;
  const [ground, isDistant, isJoining] = [
    useGround(count),
    useIsDistant(),
    useConnection(({ inProgress }) => inProgress),
  ];
  const [isSketched, compass] = [ground === 'far', view === 'world'];
  const looks = { compass, joins: edits !== undefined };
  const { nodes, edges, setNodes } = useFlowItems(drawing, ground === 'far' ? NOWHERE : ground, looks);
  const { dropRow, flowProps } = useDragging({ view, board, edits, setNodes });
  const size = (): [number, number] => [box.current?.clientWidth ?? 800, box.current?.clientHeight ?? 600];
  const fit = useCamera({ view, board, drawing, compass, size });
  useMultiSelection(lineOf);

  function choose(id: string): void {
    const line = lineOf(id);
    if (line) selection.select(line, view);
  }
  const actions = useStableActions({
    choose,
    press(row) {
      const block = lineOf(row.id);
      if (onPress) onPress(row);
      else if (block) withCompose(project, ({ addInside }) => addInside(project, block));
    },
    drop: (id, target) => void dropRow(id, target),
    menu(id, event) {
      event.preventDefault();
      choose(id);
      setMenu({
        x: event.clientX,
        y: event.clientY,
        items: [...(menuFor?.(id) ?? []), ...standardMenu(lineOf(id))],
      });
    },
  });

  /** React Flow has no nodes while the board is sketched, so a click on a card there is a click on its pane. */
  function onPaneClick({ clientX: x, clientY: y }: MouseEvent): void {
    const point = flow.screenToFlowPosition({ x, y });
    const card = isSketched && drawing.cards.find((one) => holdsPoint(grown(one, CARD_MARGIN), point));
    const line = card && lineOf(card.id);
    if (line) selection.reveal(line, 'sketch', view);
    else selection.clear();
  }

  async function photograph(): Promise<void> {
    const isSmall = count <= MANY;
    setPosing(isSmall);
    await new Promise((resolve) => setTimeout(resolve, 200));
    const viewport = isSmall ? box.current?.querySelector<HTMLElement>('.react-flow__viewport') : undefined;
    const name = `${project.story.getState().listing.title} ${view}`;
    await savePicture(name, { ...drawing, marks: marks.getState().marks }, viewport).finally(() => setPosing(false));
  }

  const classes = ['canvas', ground && 'large', compass && isDistant && !isPosing && 'distant', isJoining && 'joining'];
  return (
    <div
      ref={box}
      className={classes.filter(Boolean).join(' ')}
      role="region"
      aria-label={`The ${view} canvas`}
      onPointerDownCapture={() => void project.drafts.flush()}
    >
      <Actions value={actions}>
        <ReactFlow
          {...flowProps}
          nodes={isSketched ? NONE : nodes}
          edges={isSketched ? NONE : edges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          minZoom={0.01}
          maxZoom={2}
          deleteKeyCode={null}
          connectionMode={ConnectionMode.Loose}
          connectionRadius={0}
          selectionMode={SelectionMode.Partial}
          multiSelectionKeyCode="Shift"
          edgesFocusable={false}
          zoomOnDoubleClick={false}
          connectOnClick={false}
          elevateNodesOnSelect={false}
          onlyRenderVisibleElements={count > 60 && !isPosing}
          onNodeClick={(_, { id }) => choose(id)}
          onEdgeClick={(_, { id }) => choose(id)}
          onKeyDown={({ key, target }) =>
            key === 'Enter' && target instanceof HTMLElement && choose(target.dataset.id ?? '')
          }
          onPaneClick={onPaneClick}
          onNodeContextMenu={(event, { id }) => actions.menu(id, event)}
          onEdgeContextMenu={(event, { id }) => actions.menu(id, event)}
          onPaneContextMenu={(event) => actions.menu('', event)}
        >
          {!ground && <Background gap={22} size={1.3} color="var(--line)" />}
          {isSketched && <Sketch drawing={drawing} />}
          {count > FEW && <Minimap drawing={drawing} marks={marks} />}
        </ReactFlow>
      </Actions>
      {board !== BLANK && count === 0 && <div className="canvas-empty">{empty}</div>}
      <div className="canvas-tools row wrap nokey">
        {toolbar}
        {moved.size > 0 && <Button onClick={() => project.edits.resetPositions(view)}>Tidy</Button>}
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
  const marks = useMarksStore(props.request);
  return (
    <ReactFlowProvider>
      <MarksContext value={marks}>
        <Surface {...props} marks={marks} />
      </MarksContext>
    </ReactFlowProvider>
  );
}
