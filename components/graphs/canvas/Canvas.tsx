import 'reactflow/dist/base.css';
import './canvas.css';
import '../cards/cards.css';
import '../cards/fields.css';
import '../cards/ports.css';
import '../cards/wires.css';
import { Camera, LayoutGrid, Maximize, Minus, Plus } from 'lucide-react';
import {
  type CSSProperties,
  type JSX,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { Background, ConnectionMode, ReactFlow, ReactFlowProvider, SelectionMode, useReactFlow } from 'reactflow';
import { useStore } from 'zustand';
import { type Box, grown, holdsPoint, type Point } from '../../../engine/graphs/world/layout/frames';
import { CardComments } from '../../comments/on-canvas';
import { useIsReadOnly, useProject } from '../../studio/context';
import { Together } from '../../studio/together';
import { lateComponent } from '../../ui/lazy';
import { IconButton } from '../../ui/parts';
import { CardItem } from '../cards/CardItem';
import { FrameItem } from '../cards/FrameItem';
import { WireItem } from '../cards/WireItem';
import { loadEditor } from '../editing/lazy';
import { additionPrompt } from './AddButtons';
import { type CanvasBoard, type CanvasRequest, usePositions } from './board';
import { MANY, useCamera, useGistZoom, useGround, useIsAllInView, useIsDistant } from './camera';
import { useCanvasCommands } from './commands';
import { BoardContext, CanvasContext, choose, createCanvas, type ShownDrawing, type ViewHooks } from './context';
import { type MenuFor, useContextMenu } from './context-menu';
import { useDragging } from './dragging';
import { useFlowItems } from './flow-items';
import { MarksContext, type MarksStore, useMarksStore } from './marks';
import { Minimap } from './Minimap';
import { useMultiSelection } from './multi-selection';
import { usePanning } from './panning';
import { savePicture } from './picture';
import { useShown } from './shown';
import { Sketch } from './Sketch';
import { traceFrom } from './tracing';

export interface CanvasProps extends ViewHooks {
  readonly request: CanvasRequest;
  /** What `useBoard` gives for the request. */
  readonly board: CanvasBoard | undefined;
  readonly toolbar?: ReactNode;
  /** Shown over a board with no cards. */
  readonly empty?: ReactNode;
  /** A panel under the canvas, which can act on it. */
  readonly beneath?: ReactNode;
  /** Drawn over the cards, in the board's own coordinates. */
  readonly overlay?: (drawing: ShownDrawing) => ReactNode;
  readonly menuFor?: MenuFor;
}

const Overlays = lateComponent(async () => ({ default: (await loadEditor()).Overlays }), null);
const NODE_TYPES = { card: CardItem, frame: FrameItem };
const EDGE_TYPES = { wire: WireItem };
const NONE: never[] = [];
const NOWHERE: Box = { x: Infinity, y: Infinity, width: 0, height: 0 };
const BLANK: CanvasBoard = {
  subject: '',
  layout: 'given',
  groupLabels: {},
  isTraced: false,
  opensOn: undefined,
  owner: undefined,
  lineOf: () => undefined,
  drawing: { cards: [], wires: [], frames: [] },
};

function Surface(props: CanvasProps & { readonly marks: MarksStore }): JSX.Element {
  const { request, board = BLANK, toolbar, empty, beneath, overlay, onPress, menuFor, marks } = props;
  const [{ view }, { lineOf }] = [request, board];
  const [project, flow, moved] = [useProject(), useReactFlow(), usePositions(view)];
  const isReadOnly = useIsReadOnly();
  const [isPosing, setPosing] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const pointer = useRef<Point>({ x: 0, y: 0 });
  const { show, showFocused, showCaret } = usePanning(box);
  const toBoard = flow.screenToFlowPosition;
  const [canvas] = useState(() =>
    createCanvas(project, view, { element: null, board, drawing: board.drawing, menu: () => undefined, toBoard }),
  );
  const { drawing, isBusy, tidy } = useShown(canvas, board, moved);

  const searchAt = (at: Point): void =>
    isReadOnly ? undefined : canvas.store.setState({ search: { prompt: additionPrompt(canvas), at } });
  const [menu, showMenu] = useContextMenu(canvas, { lineOf, menuFor, searchAt });
  useLayoutEffect(() => {
    canvas.now = { element: box.current, board, drawing, menu: showMenu, toBoard, onPress, show };
  });

  const count = drawing.cards.length;
  const [ground, isDistant] = [useGround(count), useIsDistant()];
  const [isAllInView, gistZoom] = [useIsAllInView(drawing), useGistZoom(drawing)];
  const [isSketched, compass] = [ground === 'far', view === 'world'];
  const { nodes, edges, setNodes } = useFlowItems(drawing, ground === 'far' ? NOWHERE : ground, compass);
  const flowProps = useDragging(canvas, moved, setNodes);
  const fit = useCamera({ canvas, subject: board.subject, drawing, moved });
  useMultiSelection(canvas, lineOf, setNodes);
  useCanvasCommands(canvas, marks);

  const [wire, isWiring] = [
    useStore(canvas.store, (state) => state.wire),
    useStore(canvas.store, ({ offers }) => offers !== undefined),
  ];
  const shownEdges = useMemo(
    () => edges.map((edge) => (edge.id === wire ? { ...edge, reconnectable: !isReadOnly } : edge)),
    [edges, wire, isReadOnly],
  );
  const traceRoot = useStore(marks, ({ chosen }) => (board.isTraced ? chosen : undefined));
  const traced = useMemo(
    () => (traceRoot === undefined ? undefined : traceFrom(traceRoot, drawing.wires)),
    [traceRoot, drawing.wires],
  );
  useEffect(() => canvas.store.setState({ traced }), [canvas, traced]);

  /** React Flow has no nodes while the board is sketched, so a click on a card there is a click on its pane. */
  function onPaneClick({ clientX: x, clientY: y, detail }: MouseEvent): void {
    const card = isSketched && drawing.cards.find((one) => holdsPoint(grown(one, 8), toBoard({ x, y })));
    const line = card && lineOf(card.id);
    if (line) return project.selection.reveal(line, 'sketch', view);
    choose(canvas, '');
    if (detail === 2) searchAt({ x, y });
  }

  async function photograph(): Promise<void> {
    const isSmall = count <= MANY;
    setPosing(isSmall);
    await new Promise((resolve) => setTimeout(resolve, 200));
    const viewport = isSmall ? box.current?.querySelector<HTMLElement>('.react-flow__viewport') : undefined;
    const name = `${project.story.getState().listing.title} ${view}`;
    await savePicture(name, { ...drawing, marks: marks.getState().marks }, viewport).finally(() => setPosing(false));
  }

  const isTracing = traced !== undefined && traced.size > 1;
  const classes = [
    'canvas',
    ground && 'large',
    compass && isDistant && !isPosing && 'distant',
    gistZoom && !isPosing && 'gists',
    isWiring && 'wiring',
    isReadOnly && 'read-only',
    isTracing && 'tracing',
  ];
  return (
    <CanvasContext value={canvas}>
      <div
        ref={box}
        className={classes.filter(Boolean).join(' ')}
        style={{ '--zoom': gistZoom } as CSSProperties}
        role="region"
        aria-label={`The ${view} canvas`}
        data-cards={count}
        aria-busy={isBusy || board === BLANK}
        tabIndex={-1}
        onPointerDownCapture={({ target, shiftKey }) => {
          void project.drafts.flush();
          canvas.store.setState({ circle: undefined });
          if (shiftKey) getSelection()?.removeAllRanges();
          // React Flow keeps a press on the background from moving the focus.
          if (target instanceof Element && target.closest('.react-flow') && !target.closest('input, textarea'))
            box.current?.focus({ preventScroll: true });
        }}
        onPointerMove={({ clientX: x, clientY: y }) => (pointer.current = { x, y })}
        onFocus={showFocused}
        onInput={showCaret}
        onKeyDown={(event) => {
          if (
            event.key !== 'Tab' ||
            event.shiftKey ||
            event.target !== box.current ||
            !box.current.querySelector('.react-flow__pane:hover')
          )
            return;
          event.preventDefault();
          searchAt(pointer.current);
        }}
      >
        <BoardContext value={board}>
          <div className="canvas-tools row wrap nokey">{toolbar}</div>
          <ReactFlow
            {...flowProps}
            nodes={isSketched ? NONE : nodes}
            edges={isSketched ? NONE : shownEdges}
            nodeTypes={NODE_TYPES}
            edgeTypes={EDGE_TYPES}
            minZoom={0.01}
            maxZoom={2}
            nodesDraggable={!isReadOnly}
            nodesConnectable={!isReadOnly}
            deleteKeyCode={null}
            connectionMode={ConnectionMode.Loose}
            connectionRadius={0}
            selectionMode={SelectionMode.Partial}
            multiSelectionKeyCode="Shift"
            edgesReconnectable={false}
            zoomOnDoubleClick={false}
            connectOnClick={false}
            autoPanOnNodeFocus={false}
            autoPanOnConnect={!isAllInView}
            elevateNodesOnSelect={false}
            onlyRenderVisibleElements={count > (compass ? 60 : MANY) && !isPosing}
            onNodeClick={({ shiftKey }, { id }) =>
              (shiftKey && flow.getNodes().some((node) => node.selected && node.id !== id)) || choose(canvas, id)
            }
            onNodeDoubleClick={({ target }) =>
              target instanceof Element &&
              !target.closest('button, input, textarea') &&
              target.closest('.card')?.querySelector<HTMLElement>('[data-field=Open]')?.click()
            }
            onEdgeClick={(_, { id }) => choose(canvas, id)}
            onKeyDown={({ key, target }) => {
              const id =
                key === 'Enter' &&
                target instanceof Element &&
                target.matches('.react-flow__node, .react-flow__edge') &&
                target.getAttribute('data-id');
              if (id) choose(canvas, id);
            }}
            onPaneClick={onPaneClick}
            onNodeContextMenu={(event, { id }) => event.target instanceof HTMLTextAreaElement || showMenu(id, event)}
            onEdgeContextMenu={(event, { id }) => showMenu(id, event)}
            onPaneContextMenu={(event) => showMenu('', event)}
          >
            {!ground && <Background gap={22} size={1.3} color="var(--line)" />}
            {isSketched && <Sketch drawing={drawing} />}
            {overlay?.(drawing)}
            <Together part="canvas" view={view} board={board} drawing={drawing} />
            {count > 0 && !drawing.cards.every(({ isWaiting }) => isWaiting) && (
              <Minimap drawing={drawing} marks={marks} />
            )}
          </ReactFlow>
          {board !== BLANK && count === 0 && <div className="canvas-empty">{empty}</div>}
          <div className="canvas-zoom nokey">
            <IconButton icon={Plus} label="Zoom in" onClick={() => void flow.zoomIn()} />
            <IconButton icon={Minus} label="Zoom out" onClick={() => void flow.zoomOut()} />
            <IconButton icon={Maximize} label="Fit to view" onClick={fit} />
            <IconButton icon={LayoutGrid} label="Tidy" disabled={isReadOnly} onClick={tidy} />
            <IconButton icon={Camera} label="Export as a picture" onClick={() => void photograph()} />
          </div>
          <CardComments board={board} drawing={drawing} />
          <Overlays />
        </BoardContext>
        {menu}
      </div>
      {beneath}
    </CanvasContext>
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
